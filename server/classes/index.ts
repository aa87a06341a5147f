import { Facts } from '../access/index.ts';
import type { SessionService } from '../accounts/session-service.ts';
import type { UserStore } from '../accounts/user-store.ts';
import type { ActionLog } from '../accounts/admin/action-log.ts';
import type { CatalogService } from '../problems/catalog/catalog-service.ts';
import type { ProblemStore } from '../problems/catalog/problem-store.ts';
import type { TestSetStore } from '../problems/catalog/test-set-store.ts';
import type { Database } from '../platform/database/database.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Route } from '../platform/http/route.ts';
import type { Uploads } from '../platform/http/uploads.ts';
import type { SiteSettings } from '../platform/settings.ts';
import type { SimilarityParts } from '../submissions/similarity/routes.ts';
import { SimilarityService } from '../submissions/similarity/similarity-service.ts';
import type { SubmissionStore } from '../submissions/submission-store.ts';
import { AssignmentLayout } from './assignments/assignment-layout.ts';
import { AssignmentService } from './assignments/assignment-service.ts';
import { AssignmentStore } from './assignments/assignment-store.ts';
import { assignmentRoutes } from './assignments/routes.ts';
import { ClassLayout } from './class-layout.ts';
import { classPageRoutes } from './class-routes.ts';
import { ClassService } from './class-service.ts';
import { ClassStore } from './class-store.ts';
import { GradebookService } from './gradebook/gradebook-service.ts';
import { MarkStore } from './gradebook/mark-store.ts';
import { Marker } from './gradebook/marker.ts';
import { OwnWork } from './gradebook/own-work.ts';
import { gradebookRoutes } from './gradebook/routes.ts';
import { MemberStore } from './member-store.ts';
import { RosterService } from './roster/roster-service.ts';
import { rosterRoutes } from './roster/routes.ts';
import { assignmentSimilarityRoutes } from './similarity-routes.ts';
import { slipRoutes } from './slips/routes.ts';
import { CreatePasswordsJob } from './slips/create-passwords-job.ts';
import { studentRoutes } from './student-routes.ts';
import { StudentService } from './student-service.ts';

export interface ClassServices {
  classes: ClassService;
  classLayout: ClassLayout;
  students: StudentService;
  rosters: RosterService;
  passwords: CreatePasswordsJob;
  assignments: AssignmentService;
  assignmentLayout: AssignmentLayout;
  gradebooks: GradebookService;
  ownWork: OwnWork;
  similarity: SimilarityService;
}

interface Parts {
  settings: SiteSettings;
  database: Database;
  jobs: Jobs;
  facts: Facts;
  users: UserStore;
  sessions: SessionService;
  actions: ActionLog;
  problems: ProblemStore;
  testSets: TestSetStore;
  submissions: SubmissionStore;
  catalog: CatalogService;
}

export function createClassServices(parts: Parts): ClassServices {
  const { database, settings } = parts;
  const stores = {
    ...parts,
    classStore: new ClassStore(database),
    members: new MemberStore(database),
    assignmentStore: new AssignmentStore(database),
    markStore: new MarkStore(database),
  };
  const classes = new ClassService(stores);
  const base = { ...stores, classes, marker: new Marker(stores) };
  const students = new StudentService(base);
  const passwords = new CreatePasswordsJob({ ...base, students });
  const assignments = new AssignmentService(base);
  return {
    classes,
    classLayout: new ClassLayout(classes),
    students,
    rosters: new RosterService({ ...base, students, passwords }),
    passwords,
    assignments,
    assignmentLayout: new AssignmentLayout(assignments, settings),
    gradebooks: new GradebookService({ ...base, students, assignments }),
    ownWork: new OwnWork({ ...base, assignments }),
    similarity: new SimilarityService(parts),
  };
}

export function classRoutes(
  services: ClassServices & SimilarityParts & { settings: SiteSettings; uploads: Uploads },
): Route[] {
  return [
    classPageRoutes,
    studentRoutes,
    rosterRoutes,
    slipRoutes,
    assignmentRoutes,
    gradebookRoutes,
    assignmentSimilarityRoutes,
  ].flatMap((routesOf) => routesOf(services));
}

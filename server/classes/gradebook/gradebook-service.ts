import { normalizeText } from '../../../judge/index.ts';
import { can } from '../../access/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { CheckedSolution } from '../../submissions/index.ts';
import { invalid, readTime } from '../assignments/assignment-form.ts';
import type { Assignment } from '../assignments/assignment.ts';
import type { Student } from '../member-store.ts';
import type { Uses } from '../wiring.ts';
import { type CommonFailure, findCommonFailures } from './common-failures.ts';
import type { Sheet } from './marker.ts';
import { FULL_MARK, type Override, roundMark } from './marks.ts';

const MAX_COMMENT = 1000;

export type GradebookRow = Student & Sheet;

export interface Gradebook {
  assignment: Assignment;
  problems: Problem[];
  rows: GradebookRow[];
}

interface StudentWork {
  student: GradebookRow;
  problems: Problem[];
  /** For each problem, the submission that counts, or else the latest. Its code may be closed for now. */
  shown: ({ id: number; source?: CheckedSolution } | undefined)[];
}

type Dependencies = Uses<
  'settings' | 'facts' | 'submissions' | 'testSets' | 'students' | 'assignments' | 'markStore' | 'marker'
>;

function readOverride(typedMark: string, typedComment: string): Override {
  const mark = /^\d+([.,]\d+)?$/.test(typedMark.trim()) ? Number(typedMark.replace(',', '.')) : NaN;
  if (!(mark <= FULL_MARK)) throw invalid('mark', ['override.mark-rule', { max: FULL_MARK }]);
  const comment = normalizeText(typedComment).trim();
  if (!comment || comment.length > MAX_COMMENT)
    throw invalid('comment', ['override.comment-rule', { max: MAX_COMMENT }]);
  return { mark: roundMark(mark), comment };
}

/** Marks as the teacher sees and changes them. */
export class GradebookService {
  constructor(private readonly use: Dependencies) {}

  read(teacher: User, assignmentId: number): Gradebook {
    const { assignments, students, marker } = this.use;
    const assignment = assignments.manage(teacher, assignmentId);
    const rows = students
      .list(teacher, assignment.classId)
      .map((student) => ({ ...student, ...marker.sheet(assignment, student.id) }));
    return { assignment, problems: assignments.problemsOf(assignment), rows };
  }

  /** One for each assignment that has started. */
  readClass(teacher: User, classId: number): Gradebook[] {
    const started = this.use.assignments.list(teacher, classId).filter(({ phase }) => phase !== 'coming');
    return started.map(({ id }) => this.read(teacher, id));
  }

  /** For each problem. */
  commonFailures({ problems, rows }: Gradebook): CommonFailure[][] {
    return problems.map((problem, index) =>
      findCommonFailures(
        this.use,
        problem,
        rows.map((student) => ({ student, mark: student.marks[index]! })),
      ),
    );
  }

  work(teacher: User, assignmentId: number, username: string): StudentWork {
    const { assignments, students, marker, submissions, facts } = this.use;
    const assignment = assignments.manage(teacher, assignmentId);
    const student = students.find(teacher, assignment.classId, username);
    const sheet = marker.sheet(assignment, student.id);
    const problems = assignments.problemsOf(assignment);
    const shown = sheet.marks.map(({ counted, attempts }, index) => {
      const id = (counted ?? attempts.at(-1))?.id;
      if (id === undefined) return undefined;
      const submission = facts.submission(teacher, id, facts.problem(teacher, problems[index]!));
      return {
        id,
        source: can(teacher, 'submission.source', submission) ? submissions.source(id) : undefined,
      };
    });
    return { student: { ...student, ...sheet }, problems, shown };
  }

  /** With no time, the student goes back to the class's deadline. */
  extend(teacher: User, assignmentId: number, username: string, typedTime?: string): void {
    const { assignments, students, markStore, settings } = this.use;
    const assignment = assignments.manage(teacher, assignmentId);
    const student = students.edit(teacher, assignment.classId, username);
    const dueAt = typedTime === undefined ? undefined : readTime(typedTime, 'dueAt', settings.timeZone);
    if (dueAt !== undefined && dueAt <= assignment.dueAt) throw invalid('dueAt', ['extension.too-early']);
    markStore.setExtension(assignmentId, student.id, dueAt);
  }

  /** With nothing typed, the mark goes back to what the submissions earn. */
  override(
    teacher: User,
    assignmentId: number,
    username: string,
    slug: string,
    typed?: { mark: string; comment: string },
  ): void {
    const { assignments, students, markStore } = this.use;
    const assignment = assignments.manage(teacher, assignmentId);
    const student = students.edit(teacher, assignment.classId, username);
    const problem = assignments.problemsOf(assignment).find((each) => each.slug === slug);
    if (!problem) throw new Refusal('invalid', ['assignment.unknown-problem', { slug }]);
    markStore.setOverride(
      assignmentId,
      student.id,
      problem.id,
      typed && readOverride(typed.mark, typed.comment),
    );
  }
}

import { z } from 'zod';
import type { User } from '../../platform/user.ts';
import { type Problem, problemName, problemSubject } from '../catalog/problem.ts';
import { withQuery } from '../../platform/http/local-path.ts';
import type { PageData } from '../../platform/http/pages.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { Route } from '../../platform/http/route.ts';
import { isOpen, type Job, type Origin } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { jobPageRoutes, type JobPlace, keptFields } from '../../jobs/routes.ts';
import type { ProblemEditor } from './problem-editor.ts';

const TABS = [
  'statement',
  'editorial',
  'images',
  'settings',
  'programs',
  'tests',
  'subtasks',
  'verify',
  'strength',
  'versions',
  'export',
] as const;
export type Tab = (typeof TABS)[number];

const TABS_OF_JOBS: Record<string, Tab> = {
  tests: 'tests',
  program: 'programs',
  verify: 'verify',
  rejudge: 'versions',
  strength: 'strength',
  sweep: 'strength',
};

const pageQuery = z.object({ saved: z.string().optional().catch(undefined) });

function basePath(slug: string): string {
  return `/admin/problems/${encodeURIComponent(slug)}`;
}

export function authoringPath(slug: string, tab: Tab): string {
  return `${basePath(slug)}/${tab}`;
}

interface Dependencies {
  problemEditor: ProblemEditor;
  jobs: Jobs;
}

/** Shows an admin's page under the heading and the tabs of the problem that the address names. */
export class ProblemLayout {
  readonly jobPlace: JobPlace = {
    path: '/admin/problems/:slug/jobs/:job',
    access: 'owner',
    subjectOf: (context) => problemSubject(this.problem(context)),
  };
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  problem(context: RequestContext<User>): Problem {
    return this.#use.problemEditor.open(context.user, context.param('slug'));
  }

  /** The latest that has a result to show. */
  lastJob(context: RequestContext<User>, kind: string): Job | undefined {
    return this.#use.jobs
      .list(context.user, this.jobPlace.subjectOf(context))
      .find((job) => job.kind === kind && (job.state === 'review' || job.state === 'done'));
  }

  show(context: RequestContext<User>, tab: Tab, view: string, data: Partial<PageData>): void {
    const { t, locale } = context.translator;
    const problem = this.problem(context);
    const openJobs = this.#use.jobs
      .list(context.user, problemSubject(problem))
      .filter((job) => isOpen(job) && job.id !== context.request.params.job);
    context.page('problems/authoring/layout', {
      title: `${t(`authoring.${tab}`)} · ${problemName(problem, locale)}`,
      section: 'admin',
      script: 'authoring.js',
      path: context.request.method === 'POST' ? authoringPath(problem.slug, tab) : undefined,
      ...data,
      problemLayout: {
        view,
        tab,
        tabs: TABS,
        openJobs,
        isSaved: context.query(pageQuery).saved !== undefined,
      },
      problem,
      base: basePath(problem.slug),
    });
  }

  reportSaved(context: RequestContext<User>, path: string): void {
    context.redirect(withQuery(path, { saved: 1 }));
  }

  follow(context: RequestContext<User>, job: Job, origin?: Origin): void {
    if (origin) this.#use.jobs.keepOrigin(job, origin);
    context.redirect(`${basePath(context.param('slug'))}/jobs/${job.id}`);
  }

  keptFields(context: RequestContext<User>): Record<string, string> | undefined {
    return keptFields(this.#use.jobs, context, this.jobPlace.subjectOf(context));
  }
}

export function problemJobRoutes({
  jobs,
  problemLayout,
}: {
  jobs: Jobs;
  problemLayout: ProblemLayout;
}): Route[] {
  return jobPageRoutes(jobs, problemLayout.jobPlace, (context, data) => {
    const tab = TABS_OF_JOBS[data.job.kind]!;
    const nextPath = tab === 'verify' ? undefined : authoringPath(context.param('slug'), tab);
    problemLayout.show(context, tab, 'jobs/job', { ...data, nextPath });
  });
}

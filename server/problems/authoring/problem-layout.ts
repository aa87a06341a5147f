import { z } from 'zod';
import type { User } from '../../platform/user.ts';
import { type Problem, problemName } from '../catalog/problem.ts';
import { withQuery } from '../../platform/http/local-path.ts';
import type { PageData } from '../../platform/http/pages.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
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

const pageQuery = z.object({
  saved: z.string().optional().catch(undefined),
  job: z.string().optional().catch(undefined),
});

function basePath(slug: string): string {
  return `/admin/problems/${encodeURIComponent(slug)}`;
}

export function authoringPath(slug: string, tab: Tab): string {
  return `${basePath(slug)}/${tab}`;
}

export function jobPath(slug: string, job: Job): string {
  return `${basePath(slug)}/jobs/${job.id}`;
}

interface Dependencies {
  problemEditor: ProblemEditor;
  jobs: Jobs;
}

/** Shows an admin's page under the heading and the tabs of the problem that the address names. */
export class ProblemLayout {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  problem(context: RequestContext<User>): Problem {
    return this.#use.problemEditor.open(context.user, context.param('slug'));
  }

  jobs(context: RequestContext<User>): Job[] {
    return this.#use.jobs.list(context.user, this.problem(context).id);
  }

  show(context: RequestContext<User>, tab: Tab, view: string, data: Partial<PageData>): void {
    const { t, locale } = context.translator;
    const problem = this.problem(context);
    const openJobs = this.#use.jobs
      .list(context.user, problem.id)
      .filter((job) => job !== data.job && ['running', 'ready'].includes(job.status));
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

  follow(context: RequestContext<User>, job: Job, origin?: Job['origin']): void {
    job.origin ??= origin;
    context.redirect(jobPath(context.param('slug'), job));
  }

  /** What was typed into the form that started the job which the address names. */
  keptFields(context: RequestContext<User>): Record<string, string> | undefined {
    const id = context.query(pageQuery).job;
    return this.jobs(context).find((job) => job.id === id)?.origin?.fields;
  }
}

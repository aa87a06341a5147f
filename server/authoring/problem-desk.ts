import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { type Problem, problemName } from '../catalog/problem.ts';
import { withQuery } from '../http/local-path.ts';
import type { PageData } from '../http/pages.ts';
import type { Visit } from '../http/visit.ts';
import type { Job } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { Workshop } from './workshop.ts';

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
  workshop: Workshop;
  jobs: Jobs;
}

/** Shows an admin's page under the heading and the tabs of the problem that the address names. */
export class ProblemDesk {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  problem(visit: Visit<User>): Problem {
    return this.#use.workshop.open(visit.user, visit.param('slug'));
  }

  jobs(visit: Visit<User>): Job[] {
    return this.#use.jobs.list(visit.user, this.problem(visit).id);
  }

  show(visit: Visit<User>, tab: Tab, view: string, data: Partial<PageData>): void {
    const { t, language } = visit.translator;
    const problem = this.problem(visit);
    const openJobs = this.#use.jobs
      .list(visit.user, problem.id)
      .filter((job) => job !== data.job && ['running', 'ready'].includes(job.status));
    visit.page('authoring/desk', {
      title: `${t(`desk.${tab}`)} · ${problemName(problem, language)}`,
      section: 'admin',
      script: 'authoring.js',
      path: visit.request.method === 'POST' ? authoringPath(problem.slug, tab) : undefined,
      ...data,
      desk: { view, tab, tabs: TABS, openJobs, isSaved: visit.query(pageQuery).saved !== undefined },
      problem,
      base: basePath(problem.slug),
    });
  }

  reportSaved(visit: Visit<User>, path: string): void {
    visit.redirect(withQuery(path, { saved: 1 }));
  }

  follow(visit: Visit<User>, job: Job, origin?: Job['origin']): void {
    job.origin ??= origin;
    visit.redirect(jobPath(visit.param('slug'), job));
  }

  /** What was typed into the form that started the job which the address names. */
  keptFields(visit: Visit<User>): Record<string, string> | undefined {
    const id = visit.query(pageQuery).job;
    return this.jobs(visit).find((job) => job.id === id)?.origin?.fields;
  }
}

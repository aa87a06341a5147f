import { z } from 'zod';
import type { User } from '../../platform/user.ts';
import { jobPath, type ProblemLayout } from './problem-layout.ts';
import { get, post, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import { asRefusal, type Refusal } from '../../platform/refusal.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';

const JOB = '/admin/problems/:slug/jobs/:id';
const TABS = {
  tests: 'tests',
  program: 'programs',
  verify: 'verify',
  rejudge: 'versions',
  import: 'settings',
  strength: 'strength',
  sweep: 'strength',
} as const;

const applyForm = z.object({ choice: z.string().optional() });

export function jobRoutes({ jobs, problemLayout }: { jobs: Jobs; problemLayout: ProblemLayout }): Route[] {
  const jobOf = (context: RequestContext<User>): Job =>
    jobs.get(context.user, problemLayout.problem(context).id, context.param('id'));

  function show(context: RequestContext<User>, refusal?: Refusal): void {
    const job = jobOf(context);
    const path = jobPath(context.param('slug'), job);
    const livePath = job.status === 'running' ? `${path}/live?lang=${context.translator.locale}` : undefined;
    const tab = TABS[job.kind];
    problemLayout.show(context, tab, 'jobs/job', { job, tab, path, livePath, refusal });
  }

  return [
    get(JOB, 'owner', (context) => show(context)),
    get(`${JOB}/live`, 'owner', (context) => {
      const job = jobOf(context);
      // The end of a job changes the heading too, and a redirect makes the script load the whole page.
      if (job.status === 'running') context.livePart('jobs/progress', job.progress, false);
      else problemLayout.follow(context, job);
    }),
    post(`${JOB}/apply`, 'owner', (context) => {
      const job = jobOf(context);
      try {
        jobs.apply(context.user, job, context.form(applyForm).choice);
        problemLayout.follow(context, job);
      } catch (error) {
        show(context, asRefusal(error));
      }
    }),
    post(`${JOB}/discard`, 'owner', (context) => {
      const job = jobOf(context);
      jobs.discard(context.user, job);
      problemLayout.follow(context, job);
    }),
  ];
}

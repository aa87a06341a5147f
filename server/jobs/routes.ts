import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { jobPath, type ProblemDesk } from '../authoring/problem-desk.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { Job } from './job.ts';
import type { Jobs } from './jobs.ts';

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

export function jobRoutes({ jobs, desk }: { jobs: Jobs; desk: ProblemDesk }): Route[] {
  const jobOf = (visit: Visit<User>): Job => jobs.get(visit.user, desk.problem(visit).id, visit.param('id'));

  function show(visit: Visit<User>, refusal?: Refusal): void {
    const job = jobOf(visit);
    const path = jobPath(visit.param('slug'), job);
    const livePath = job.status === 'running' ? `${path}/live?lang=${visit.translator.language}` : undefined;
    const tab = TABS[job.kind];
    desk.show(visit, tab, 'jobs/job', { job, tab, path, livePath, refusal });
  }

  return [
    get(JOB, 'owner', (visit) => show(visit)),
    get(`${JOB}/live`, 'owner', (visit) => {
      const job = jobOf(visit);
      // The end of a job changes the heading too, and a redirect makes the script load the whole page.
      if (job.status === 'running') visit.livePart('jobs/progress', job.progress, false);
      else desk.follow(visit, job);
    }),
    post(`${JOB}/apply`, 'owner', (visit) => {
      const job = jobOf(visit);
      try {
        jobs.apply(visit.user, job, visit.form(applyForm).choice);
        desk.follow(visit, job);
      } catch (error) {
        show(visit, asRefusal(error));
      }
    }),
    post(`${JOB}/discard`, 'owner', (visit) => {
      const job = jobOf(visit);
      jobs.discard(visit.user, job);
      desk.follow(visit, job);
    }),
  ];
}

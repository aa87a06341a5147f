import { z } from 'zod';
import type { User } from '../../accounts/user.ts';
import type { AuthoringServices } from '../../authoring/index.ts';
import type { Visit } from '../../http/visit.ts';
import type { Job } from '../../jobs/job.ts';
import { Refusal } from '../../refusal.ts';
import { type Endpoint, endpoint, noted } from '../endpoint.ts';
import { jobJson, jobShape, startedJobJson } from './job-json.ts';

const JOB = '/admin/problems/:slug/jobs/:job';

export function jobEndpoints({ desk, jobs, verifier, rejudger }: AuthoringServices): Endpoint[] {
  const jobOf = (visit: Visit<User>): Job => jobs.get(visit.user, desk.problem(visit).id, visit.param('job'));
  const starting = { method: 'post', access: 'admin', status: 202, reply: jobShape } as const;

  return [
    ...(['verify', 'publish'] as const).map((action) =>
      endpoint({
        ...starting,
        id: `${action}Problem`,
        path: `/admin/problems/:slug/${action}`,
        handle: ({ user, params, visit }) =>
          startedJobJson(verifier.start(user, params.slug, action === 'publish'), visit),
      }),
    ),
    endpoint({
      ...starting,
      id: 'rejudge',
      path: '/admin/problems/:slug/rejudge',
      body: z.strictObject({ submission: z.int().min(1).optional() }),
      handle: ({ user, params, body, visit }) =>
        startedJobJson(rejudger.start(user, params.slug, body.submission), visit),
    }),
    endpoint({
      id: 'getJob',
      method: 'get',
      path: JOB,
      access: 'admin',
      reply: jobShape,
      handle: ({ visit }) => jobJson(jobOf(visit), visit),
    }),
    endpoint({
      id: 'applyJob',
      method: 'post',
      path: `${JOB}/apply`,
      access: 'admin',
      body: z.strictObject({ useReference: noted('useReference', z.boolean().default(false)) }),
      reply: jobShape,
      handle({ user, body, visit }) {
        const job = jobOf(visit);
        jobs.apply(user, job, body.useReference ? 'reference' : '');
        if (job.status !== 'applied')
          throw new Refusal('conflict', ['api.job-not-ready', { status: job.status }]);
        return jobJson(job, visit);
      },
    }),
    endpoint({
      id: 'discardJob',
      method: 'post',
      path: `${JOB}/discard`,
      access: 'admin',
      reply: jobShape,
      handle({ user, visit }) {
        const job = jobOf(visit);
        jobs.discard(user, job);
        return jobJson(job, visit);
      },
    }),
  ];
}

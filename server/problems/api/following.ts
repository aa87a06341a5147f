import { z } from 'zod';
import type { User } from '../../platform/user.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Endpoint, endpoint, noted } from '../../platform/api/endpoint.ts';
import { jobJson, jobShape } from './job-json.ts';

interface Followed {
  name: 'Job' | 'Import';
  /** It ends in `:job`. */
  path: string;
  problemIdOf: (context: RequestContext<User>) => number;
  /** The field that stands for the second button of the job's page, and that button's value. */
  choice: [field: 'useReference' | 'publish', value: string];
}

/** Reading a job, applying it and discarding it. */
export function followingEndpoints(
  jobs: Jobs,
  { name, path, problemIdOf, choice: [field, value] }: Followed,
): Endpoint[] {
  const jobOf = (context: RequestContext<User>): Job =>
    jobs.get(context.user, problemIdOf(context), context.param('job'));
  const shared = { access: name === 'Job' ? 'owner' : 'teacher', reply: jobShape } as const;

  return [
    endpoint({
      ...shared,
      id: `get${name}`,
      method: 'get',
      path,
      handle: ({ context }) => jobJson(jobOf(context), context),
    }),
    endpoint({
      ...shared,
      id: `apply${name}`,
      method: 'post',
      path: `${path}/apply`,
      body: z.strictObject({ [field]: noted(field, z.boolean().default(false)) }),
      handle({ user, body, context }) {
        const job = jobOf(context);
        if (job.status !== 'ready' && job.status !== 'applied')
          throw new Refusal('conflict', ['api.job-not-ready', { status: job.status }]);
        jobs.apply(user, job, body[field] ? value : '');
        return jobJson(job, context);
      },
    }),
    endpoint({
      ...shared,
      id: `discard${name}`,
      method: 'post',
      path: `${path}/discard`,
      handle({ user, context }) {
        const job = jobOf(context);
        jobs.discard(user, job);
        return jobJson(job, context);
      },
    }),
  ];
}

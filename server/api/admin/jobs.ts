import { z } from 'zod';
import type { AuthoringServices } from '../../authoring/index.ts';
import { type Endpoint, endpoint } from '../endpoint.ts';
import { followingEndpoints } from './following.ts';
import { startedJobJson, STARTING } from './job-json.ts';
import { packageEndpoints } from './packages.ts';

export function jobEndpoints(services: AuthoringServices): Endpoint[] {
  const { desk, jobs, verifier, rejudger } = services;
  return [
    ...(['verify', 'publish'] as const).map((action) =>
      endpoint({
        ...STARTING,
        id: `${action}Problem`,
        path: `/admin/problems/:slug/${action}`,
        handle: ({ user, params, visit }) =>
          startedJobJson(verifier.start(user, params.slug, action === 'publish'), visit),
      }),
    ),
    endpoint({
      ...STARTING,
      id: 'rejudge',
      path: '/admin/problems/:slug/rejudge',
      body: z.strictObject({ submission: z.int().min(1).optional() }),
      handle: ({ user, params, body, visit }) =>
        startedJobJson(rejudger.start(user, params.slug, body.submission), visit),
    }),
    ...followingEndpoints(jobs, {
      name: 'Job',
      path: '/admin/problems/:slug/jobs/:job',
      problemIdOf: (visit) => desk.problem(visit).id,
      choice: ['useReference', 'reference'],
    }),
    ...packageEndpoints(services),
  ];
}

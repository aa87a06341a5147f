import { z } from 'zod';
import type { AuthoringServices } from '../authoring/index.ts';
import { type Endpoint, endpoint } from '../../platform/api/endpoint.ts';
import { followingEndpoints } from './following.ts';
import { startedJobJson, STARTING } from './job-json.ts';
import { packageEndpoints } from './packages.ts';

export function jobEndpoints(services: AuthoringServices): Endpoint[] {
  const { problemLayout, jobs, verifier, rejudger } = services;
  return [
    ...(['verify', 'publish'] as const).map((action) =>
      endpoint({
        ...STARTING,
        id: `${action}Problem`,
        path: `/admin/problems/:slug/${action}`,
        handle: ({ user, params, context }) =>
          startedJobJson(verifier.start(user, params.slug, action === 'publish'), context),
      }),
    ),
    endpoint({
      ...STARTING,
      id: 'rejudge',
      path: '/admin/problems/:slug/rejudge',
      body: z.strictObject({ submission: z.int().min(1).optional() }),
      handle: ({ user, params, body, context }) =>
        startedJobJson(rejudger.start(user, params.slug, body.submission), context),
    }),
    ...followingEndpoints(jobs, {
      name: 'Job',
      path: '/admin/problems/:slug/jobs/:job',
      problemIdOf: (context) => problemLayout.problem(context).id,
      choice: ['useReference', 'reference'],
    }),
    ...packageEndpoints(services),
  ];
}

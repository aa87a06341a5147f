import type { AuthoringServices } from '../authoring/index.ts';
import { type Endpoint, endpoint } from '../../platform/api/endpoint.ts';
import { followingEndpoints } from '../../jobs/api/following.ts';
import { startedJobJson, STARTING } from '../../jobs/api/job-json.ts';

export function verifyingEndpoints(services: AuthoringServices): Endpoint[] {
  const { problemLayout, jobs, verifier } = services;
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
    ...followingEndpoints(jobs, {
      ...problemLayout.jobPlace,
      name: 'Job',
      choice: ['useReference', 'reference'],
    }),
  ];
}

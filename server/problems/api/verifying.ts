import { followingEndpoints, startedJobJson, STARTING } from '../../jobs/index.ts';
import { type Endpoint, endpoint } from '../../platform/index.ts';
import type { ProblemServices } from '../wiring.ts';

export function verifyingEndpoints(services: ProblemServices): Endpoint[] {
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

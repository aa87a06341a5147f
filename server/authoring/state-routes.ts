import { get, post, type Route } from '../http/route.ts';
import type { Lifecycle } from './lifecycle.ts';
import { authoringPath, type ProblemDesk } from './problem-desk.ts';
import type { Verifier } from './verifier.ts';

const PROBLEM = '/admin/problems/:slug';

interface Dependencies {
  desk: ProblemDesk;
  lifecycle: Lifecycle;
  verifier: Verifier;
}

export function stateRoutes({ desk, lifecycle, verifier }: Dependencies): Route[] {
  return [
    get(PROBLEM, 'owner', (visit) => visit.redirect(authoringPath(visit.param('slug'), 'statement'))),
    get(`${PROBLEM}/verify`, 'owner', (visit) => {
      const lastJob = desk.jobs(visit).find(({ kind, result }) => kind === 'verify' && result);
      desk.show(visit, 'verify', 'authoring/verify', { lastJob });
    }),
    ...['verify', 'publish'].map((action) =>
      post(`${PROBLEM}/${action}`, 'owner', (visit) =>
        desk.follow(visit, verifier.start(visit.user, visit.param('slug'), action === 'publish')),
      ),
    ),
    ...(['hide', 'archive'] as const).map((action) =>
      post(`${PROBLEM}/${action}`, 'owner', (visit) => {
        lifecycle.withdraw(visit.user, visit.param('slug'), action === 'hide' ? 'hidden' : 'archived');
        desk.reportSaved(visit, authoringPath(visit.param('slug'), 'settings'));
      }),
    ),
  ];
}

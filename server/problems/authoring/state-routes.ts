import { get, post, type Route } from '../../platform/http/route.ts';
import type { Lifecycle } from './lifecycle.ts';
import { authoringPath, type ProblemLayout } from './problem-layout.ts';
import type { Verifier } from './verifier.ts';

const PROBLEM = '/admin/problems/:slug';

interface Dependencies {
  problemLayout: ProblemLayout;
  lifecycle: Lifecycle;
  verifier: Verifier;
}

export function stateRoutes({ problemLayout, lifecycle, verifier }: Dependencies): Route[] {
  return [
    get(PROBLEM, 'owner', (context) => context.redirect(authoringPath(context.param('slug'), 'statement'))),
    get(`${PROBLEM}/verify`, 'owner', (context) => {
      const lastJob = problemLayout.lastJob(context, 'verify');
      problemLayout.show(context, 'verify', 'problems/authoring/verify', { lastJob });
    }),
    ...['verify', 'publish'].map((action) =>
      post(`${PROBLEM}/${action}`, 'owner', (context) =>
        problemLayout.follow(
          context,
          verifier.start(context.user, context.param('slug'), action === 'publish'),
        ),
      ),
    ),
    ...(['hide', 'archive'] as const).map((action) =>
      post(`${PROBLEM}/${action}`, 'owner', (context) => {
        lifecycle.withdraw(context.user, context.param('slug'), action === 'hide' ? 'hidden' : 'archived');
        problemLayout.reportSaved(context, authoringPath(context.param('slug'), 'settings'));
      }),
    ),
  ];
}

import { get, post, type Route } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { authoringPath } from './problem-layout.ts';

const PROBLEM = '/admin/problems/:slug';

type Dependencies = Uses<'problemLayout' | 'lifecycle' | 'verifier'>;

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

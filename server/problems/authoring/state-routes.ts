import { asRefusal, get, post, type RequestContext, type Route, type User } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { authoringPath } from './problem-layout.ts';

import { z } from 'zod';
import type { Withdrawal } from './problem-use-store.ts';

const PROBLEM = '/admin/problems/:slug';

const confirmationForm = z.object({ confirmed: z.string().optional() });

/** Asks first, if students are working on the problem. */
function withdrawalRoute(
  withdrawal: Withdrawal,
  act: (context: RequestContext<User>, isConfirmed: boolean) => void,
): Route {
  return post(`${PROBLEM}/${withdrawal}`, 'owner', (context) => {
    try {
      act(context, context.form(confirmationForm).confirmed !== undefined);
    } catch (error) {
      const refusal = asRefusal(error);
      if (refusal.phrase[0] !== 'withdrawal.in-use') throw refusal;
      const slug = context.param('slug');
      context.page('problems/authoring/confirm-withdrawal', {
        title: context.translator.t('withdrawal.title'),
        section: 'admin',
        path: authoringPath(slug, 'settings'),
        slug,
        withdrawal,
        refusal,
      });
    }
  });
}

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
      withdrawalRoute(action, (context, isConfirmed) => {
        const slug = context.param('slug');
        lifecycle.withdraw(context.user, slug, action === 'hide' ? 'hidden' : 'archived', isConfirmed);
        problemLayout.reportSaved(context, authoringPath(slug, 'settings'));
      }),
    ),
    withdrawalRoute('delete', (context, isConfirmed) => {
      lifecycle.setDeleted(context.user, context.param('slug'), true, isConfirmed);
      context.redirect('/admin');
    }),
    post(`${PROBLEM}/restore`, 'owner', (context) => {
      lifecycle.setDeleted(context.user, context.param('slug'), false);
      context.redirect('/admin');
    }),
  ];
}

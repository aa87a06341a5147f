import { z } from 'zod';
import {
  asRefusal,
  get,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  type User,
} from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';

const DELETE = '/admin/users/:username/delete';

const typed = z.string().default('');
const confirmationForm = z.object({ name: typed, heir: typed, stamp: typed });

export function accountDeletionRoutes({ accountDeletion }: Uses<'accountDeletion'>): Route[] {
  function show(context: RequestContext<User>, refusal?: Refusal): void {
    const values = refusal ? context.form(confirmationForm) : { heir: context.user.username };
    context.page('site/admin/delete-account', {
      title: context.translator.t('deletion.title'),
      section: 'admin',
      plan: accountDeletion.plan(context.user, context.param('username')),
      form: { values, refusal },
      refusal,
    });
  }

  return [
    get(DELETE, 'admin', (context) => show(context)),
    post(DELETE, 'admin', (context) => {
      try {
        accountDeletion.delete(context.user, context.param('username'), context.form(confirmationForm));
        context.redirect('/admin/users?deleted');
      } catch (error) {
        show(context, asRefusal(error));
      }
    }),
  ];
}

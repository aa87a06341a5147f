import { z } from 'zod';
import {
  asRefusal,
  countingField,
  filterField,
  get,
  post,
  type Refusal,
  type RequestContext,
  ROLES,
  type Route,
  type User,
  withQuery,
} from '../../platform/index.ts';
import { credentialsForm, PASSWORD_LENGTH } from '../credentials.ts';
import type { Uses } from '../wiring.ts';

const listQuery = z.object({
  q: filterField(z.string()),
  page: countingField,
  created: z.string().optional(),
  deleted: z.string().optional(),
});
const userQuery = z.object({
  done: z.enum(['role', 'password', 'block', 'unblock']).optional().catch(undefined),
});
const blockForm = z.object({ reason: z.string().default('') });
const roleForm = z.object({ role: z.enum(ROLES) });
const optionForm = z.object({
  name: z.enum(['isRegistrationOpen', 'isLoginRequired']),
  value: z.stringbool(),
});

export function userAdminRoutes({ userAdmin }: Uses<'userAdmin'>): Route[] {
  const userPath = (context: RequestContext): string =>
    `/admin/users/${encodeURIComponent(context.param('username'))}`;

  function showList(context: RequestContext<User>, username = '', refusal?: Refusal): void {
    const { q, page, created, deleted } = context.query(listQuery);
    context.page('accounts/users', {
      title: context.translator.t('users.title'),
      section: 'admin',
      found: userAdmin.list(context.user, q, page),
      search: q,
      isCreated: created !== undefined,
      isDeleted: deleted !== undefined,
      username,
      passwordLength: PASSWORD_LENGTH,
      refusal,
    });
  }

  function showUser(context: RequestContext<User>, refusal?: Refusal): void {
    const account = userAdmin.find(context.user, context.param('username'));
    context.page('accounts/user', {
      ...context.query(userQuery),
      title: account.username,
      section: 'admin',
      path: userPath(context),
      account,
      reason: context.form(blockForm).reason,
      passwordLength: PASSWORD_LENGTH,
      refusal,
    });
  }

  function changing(
    done: string,
    change: (context: RequestContext<User>, username: string) => void | Promise<void>,
  ): Route {
    return post(`/admin/users/:username/${done}`, 'admin', async (context) => {
      try {
        await change(context, context.param('username'));
        context.redirect(withQuery(userPath(context), { done }));
      } catch (error) {
        showUser(context, asRefusal(error));
      }
    });
  }

  return [
    get('/admin/users', 'admin', (context) => showList(context)),
    post('/admin/users', 'admin', async (context) => {
      const credentials = context.form(credentialsForm);
      try {
        await userAdmin.create(context.user, credentials);
        context.redirect('/admin/users?created');
      } catch (error) {
        showList(context, credentials.username, asRefusal(error));
      }
    }),
    get('/admin/users/:username', 'admin', (context) => showUser(context)),
    changing('role', (context, username) =>
      userAdmin.setRole(context.user, username, context.form(roleForm).role),
    ),
    changing('password', (context, username) =>
      userAdmin.resetPassword(context.user, { ...context.form(credentialsForm), username }),
    ),
    changing('block', (context, username) =>
      userAdmin.block(context.user, username, context.form(blockForm).reason),
    ),
    changing('unblock', (context, username) => userAdmin.unblock(context.user, username)),
    post('/admin/options', 'admin', (context) => {
      const { name, value } = context.form(optionForm);
      userAdmin.setOption(context.user, name, value);
      context.redirect('/admin/users');
    }),
  ];
}

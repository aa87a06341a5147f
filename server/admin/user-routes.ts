import { z } from 'zod';
import { credentialsForm, PASSWORD_LENGTH } from '../accounts/credentials.ts';
import { ROLES, type User } from '../accounts/user.ts';
import { withQuery } from '../http/local-path.ts';
import { countingField, filterField } from '../http/query-fields.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { UserAdmin } from './user-admin.ts';

const listQuery = z.object({
  q: filterField(z.string()),
  page: countingField,
  created: z.string().optional(),
});
const userQuery = z.object({ done: z.enum(['role', 'password']).optional().catch(undefined) });
const roleForm = z.object({ role: z.enum(ROLES) });
const optionForm = z.object({
  name: z.enum(['isRegistrationOpen', 'isLoginRequired']),
  value: z.stringbool(),
});

export function userAdminRoutes({ userAdmin }: { userAdmin: UserAdmin }): Route[] {
  const userPath = (visit: Visit): string => `/admin/users/${encodeURIComponent(visit.param('username'))}`;

  function showList(visit: Visit<User>, username = '', refusal?: Refusal): void {
    const { q, page, created } = visit.query(listQuery);
    visit.page('admin/users', {
      title: visit.translator.t('users.title'),
      section: 'admin',
      found: userAdmin.list(visit.user, q, page),
      search: q,
      isCreated: created !== undefined,
      username,
      passwordLength: PASSWORD_LENGTH,
      refusal,
    });
  }

  function showUser(visit: Visit<User>, refusal?: Refusal): void {
    const account = userAdmin.find(visit.user, visit.param('username'));
    visit.page('admin/user', {
      ...visit.query(userQuery),
      title: account.username,
      section: 'admin',
      path: userPath(visit),
      account,
      passwordLength: PASSWORD_LENGTH,
      refusal,
    });
  }

  function changing(
    done: string,
    change: (visit: Visit<User>, username: string) => void | Promise<void>,
  ): Route {
    return post(`/admin/users/:username/${done}`, 'admin', async (visit) => {
      try {
        await change(visit, visit.param('username'));
        visit.redirect(withQuery(userPath(visit), { done }));
      } catch (error) {
        showUser(visit, asRefusal(error));
      }
    });
  }

  return [
    get('/admin/users', 'admin', (visit) => showList(visit)),
    post('/admin/users', 'admin', async (visit) => {
      const credentials = visit.form(credentialsForm);
      try {
        await userAdmin.create(visit.user, credentials);
        visit.redirect('/admin/users?created');
      } catch (error) {
        showList(visit, credentials.username, asRefusal(error));
      }
    }),
    get('/admin/users/:username', 'admin', (visit) => showUser(visit)),
    changing('role', (visit, username) => userAdmin.setRole(visit.user, username, visit.form(roleForm).role)),
    changing('password', (visit, username) =>
      userAdmin.resetPassword(visit.user, { ...visit.form(credentialsForm), username }),
    ),
    post('/admin/options', 'admin', (visit) => {
      const { name, value } = visit.form(optionForm);
      userAdmin.setOption(visit.user, name, value);
      visit.redirect('/admin/users');
    }),
  ];
}

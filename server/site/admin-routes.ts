import { z } from 'zod';
import { can } from '../access/index.ts';
import { UserAdmin } from '../accounts/admin/user-admin.ts';
import { type User } from '../platform/user.ts';
import { authoringPath } from '../problems/authoring/problem-layout.ts';
import type { Lifecycle } from '../problems/authoring/lifecycle.ts';
import { countingField, filterField } from '../platform/http/query-fields.ts';
import { get, post, type Route } from '../platform/http/route.ts';
import type { RequestContext } from '../platform/http/request-context.ts';
import { LOCALES } from '../platform/i18n/index.ts';
import { asRefusal, type Refusal } from '../platform/refusal.ts';
import type { AdminService } from './admin-overview.ts';

const listQuery = z.object({ q: filterField(z.string()), page: countingField });
const newProblemForm = z.object({
  slug: z.string().trim().default(''),
  name: z.string().trim().default(''),
  original: z.enum(LOCALES),
});

interface Dependencies {
  admin: AdminService;
  userAdmin: UserAdmin;
  lifecycle: Lifecycle;
}

export function adminRoutes({ admin, userAdmin, lifecycle }: Dependencies): Route[] {
  function showNewProblem(context: RequestContext<User>, values: object, refusal?: Refusal): void {
    const title = context.translator.t('new.title');
    context.page('problems/authoring/new-problem', {
      title,
      section: 'admin',
      form: { values, refusal },
      refusal,
    });
  }

  return [
    get('/admin', 'teacher', (context) => {
      const { q, page } = context.query(listQuery);
      const title = context.translator.t(
        can(context.user, 'site.manage') ? 'admin.title' : 'nav.own-problems',
      );
      context.page('site/admin/overview', {
        ...admin.overview(context.user, q, page),
        title,
        section: 'admin',
        search: q,
      });
    }),
    get('/admin/log', 'admin', (context) => {
      const found = userAdmin.log(context.user, context.query(listQuery).page);
      context.page('accounts/log', { title: context.translator.t('log.title'), section: 'admin', found });
    }),
    get('/admin/new-problem', 'teacher', (context) =>
      showNewProblem(context, { original: context.translator.locale }),
    ),
    post('/admin/new-problem', 'teacher', (context) => {
      const typed = context.form(newProblemForm);
      try {
        lifecycle.create(context.user, typed);
        context.redirect(authoringPath(typed.slug, 'statement'));
      } catch (error) {
        showNewProblem(context, typed, asRefusal(error));
      }
    }),
    ...['delete', 'restore'].map((action) =>
      post(`/admin/problems/:slug/${action}`, 'owner', (context) => {
        lifecycle.setDeleted(context.user, context.param('slug'), action === 'delete');
        context.redirect('/admin');
      }),
    ),
  ];
}

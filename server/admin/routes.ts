import { z } from 'zod';
import { isAdmin, type User } from '../accounts/user.ts';
import { authoringPath } from '../authoring/problem-desk.ts';
import type { Lifecycle } from '../authoring/lifecycle.ts';
import { countingField, filterField } from '../http/query-fields.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { LANGUAGES } from '../i18n/index.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { ActionLog } from './action-log.ts';
import type { AdminService } from './admin-service.ts';

const listQuery = z.object({ q: filterField(z.string()), page: countingField });
const newProblemForm = z.object({
  slug: z.string().trim().default(''),
  name: z.string().trim().default(''),
  original: z.enum(LANGUAGES),
});

interface Dependencies {
  admin: AdminService;
  actions: ActionLog;
  lifecycle: Lifecycle;
}

export function adminRoutes({ admin, actions, lifecycle }: Dependencies): Route[] {
  function showNewProblem(visit: Visit<User>, values: object, refusal?: Refusal): void {
    const title = visit.translator.t('new.title');
    visit.page('admin/new-problem', { title, section: 'admin', form: { values, refusal }, refusal });
  }

  return [
    get('/admin', 'teacher', (visit) => {
      const { q, page } = visit.query(listQuery);
      const title = visit.translator.t(isAdmin(visit.user) ? 'admin.title' : 'nav.own-problems');
      visit.page('admin/overview', {
        ...admin.overview(visit.user, q, page),
        title,
        section: 'admin',
        search: q,
      });
    }),
    get('/admin/log', 'admin', (visit) => {
      const found = actions.list(visit.user, visit.query(listQuery).page);
      visit.page('admin/log', { title: visit.translator.t('log.title'), section: 'admin', found });
    }),
    get('/admin/new-problem', 'teacher', (visit) =>
      showNewProblem(visit, { original: visit.translator.language }),
    ),
    post('/admin/new-problem', 'teacher', (visit) => {
      const typed = visit.form(newProblemForm);
      try {
        lifecycle.create(visit.user, typed);
        visit.redirect(authoringPath(typed.slug, 'statement'));
      } catch (error) {
        showNewProblem(visit, typed, asRefusal(error));
      }
    }),
    ...['delete', 'restore'].map((action) =>
      post(`/admin/problems/:slug/${action}`, 'owner', (visit) => {
        lifecycle.setDeleted(visit.user, visit.param('slug'), action === 'delete');
        visit.redirect('/admin');
      }),
    ),
  ];
}

import { z } from 'zod';
import { LANGUAGES } from '../../judge/index.ts';
import { can } from '../access/index.ts';
import {
  asRefusal,
  countingField,
  filterField,
  get,
  LOCALES,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  type User,
} from '../platform/index.ts';
import { authoringPath } from '../problems/index.ts';
import type { Uses } from './wiring.ts';

const listQuery = z.object({ q: filterField(z.string()), page: countingField });
const newProblemForm = z.object({
  slug: z.string().trim().default(''),
  name: z.string().trim().default(''),
  original: z.enum(LOCALES),
});

type Dependencies = Uses<'overview' | 'languages' | 'userAdmin' | 'lifecycle'>;

export function adminRoutes({ overview, languages, userAdmin, lifecycle }: Dependencies): Route[] {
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
    get('/admin', 'teacher', async (context) => {
      const statuses = can(context.user, 'site.manage') ? await languages.check() : [];
      const { q, page } = context.query(listQuery);
      const title = context.translator.t(
        can(context.user, 'site.manage') ? 'admin.title' : 'nav.own-problems',
      );
      context.page('site/admin/overview', {
        ...overview.read(context.user, q, page),
        title,
        section: 'admin',
        search: q,
        lackingLanguages: statuses
          .filter(({ obstacle }) => obstacle)
          .map((status) => ({
            ...status,
            isMissing: status.obstacle === LANGUAGES[status.language].packages,
          })),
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
  ];
}

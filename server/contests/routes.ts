import { z } from 'zod';
import {
  asRefusal,
  chooseTranslation,
  countingField,
  get,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  sendCsv,
  type User,
} from '../platform/index.ts';
import type { ContestContext } from './contest-service.ts';
import { contestPath, contestTitle } from './contest.ts';
import { standingsSheet } from './standings/spreadsheet.ts';
import { standingsQuery } from './standings/standings-part.ts';
import type { Uses } from './wiring.ts';

const CONTEST = '/contests/:slug';
/** Without JavaScript, the whole page is fetched again. */
const REFRESH_SECONDS = 30;

const pageQuery = z.object({ page: countingField });
const joinForm = z.object({ code: z.string().default('') });

type Dependencies = Uses<'contests' | 'contestPages' | 'standings' | 'markdown'>;

export function spectatorRoutes({ contests, contestPages, standings, markdown }: Dependencies): Route[] {
  const enter = (context: RequestContext): ContestContext =>
    contests.enter(context.user, context.param('slug'));

  function showOverview(context: RequestContext, code = '', refusal?: Refusal): void {
    const contestContext = contests.open(context.user, context.param('slug'));
    const chosen = chooseTranslation(contestContext.contest.descriptions, context.translator.locale);
    const description = chosen && { ...markdown.render(chosen.text), language: chosen.language };
    contestPages.show(context, contestContext, 'problems', 'contests/overview', {
      parts: ['problems'],
      description,
      mathCss: description?.css,
      form: { values: { code }, refusal },
      refusal,
    });
  }

  function join(context: RequestContext<User>, isVirtual: boolean): void {
    const { code } = context.form(joinForm);
    try {
      contests.join(context.user, context.param('slug'), { code, isVirtual });
      context.redirect(contestPath({ slug: context.param('slug') }));
    } catch (error) {
      showOverview(context, code, asRefusal(error));
    }
  }

  return [
    get('/contests', 'anyone', (context) => {
      const found = contests.list(context.user, context.query(pageQuery).page);
      context.page('contests/list', { title: context.translator.t('nav.contests'), found });
    }),
    get(CONTEST, 'anyone', (context) => showOverview(context)),
    get(`${CONTEST}/live`, 'anyone', (context) => contestPages.sendChanges(context)),
    post(`${CONTEST}/join`, 'user', (context) => join(context, false)),
    post(`${CONTEST}/virtual`, 'user', (context) => join(context, true)),
    get(`${CONTEST}/standings`, 'anyone', (context) => {
      const contestContext = enter(context);
      const frozen = contestContext.facts.isFrozen;
      contestPages.show(context, contestContext, 'standings', 'contests/standings', {
        parts: ['place', 'standings'],
        isWide: true,
        refreshSeconds: contestContext.phase === 'running' || frozen ? REFRESH_SECONDS : undefined,
        isFrozen: frozen,
        isJury: context.query(standingsQuery).view === 'jury',
      });
    }),
    get(`${CONTEST}/standings.csv`, 'anyone', (context) => {
      const contestContext = enter(context);
      const read = standings.read(contestContext, context.query(standingsQuery).view === 'jury');
      return sendCsv(
        context,
        `${contestContext.contest.slug}.csv`,
        standingsSheet(contestContext.contest, read, context.translator),
      );
    }),
    get(`${CONTEST}/projector`, 'anyone', (context) => {
      const contestContext = enter(context);
      const { contest } = contestContext;
      context.page('contests/projector', {
        title: contestTitle(contest, context.translator.locale),
        isProjected: true,
        refreshSeconds: REFRESH_SECONDS,
        base: contestPath(contest),
        live: contestPages.live(context, contestContext, ['clock', 'reveal', 'projected']),
      });
    }),
    get(`${CONTEST}/submissions`, 'user', (context) => {
      const contestContext = enter(context);
      contestPages.show(context, contestContext, 'submissions', 'contests/submissions', {
        found: contests.submissions(
          { ...contestContext, viewer: context.user },
          context.query(pageQuery).page,
        ),
        problems: contests.problemsOf(contestContext),
      });
    }),
  ];
}

import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { sendCsv } from '../http/csv.ts';
import { countingField } from '../http/query-fields.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { chooseTranslation } from '../i18n/index.ts';
import type { MarkdownRenderer } from '../markup/markdown.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { ContestPages } from './contest-pages.ts';
import type { ContestService, Seat } from './contest-service.ts';
import { contestPath, contestTitle, isFrozen } from './contest.ts';
import { standingsSheet } from './standings/spreadsheet.ts';
import { standingsQuery } from './standings/standings-part.ts';
import type { StandingsService } from './standings/standings-service.ts';

const CONTEST = '/contests/:slug';
/** Without JavaScript, the whole page is fetched again. */
const REFRESH_SECONDS = 30;

const pageQuery = z.object({ page: countingField });
const joinForm = z.object({ code: z.string().default('') });

interface Dependencies {
  contests: ContestService;
  contestPages: ContestPages;
  standings: StandingsService;
  markdown: MarkdownRenderer;
}

export function spectatorRoutes({ contests, contestPages, standings, markdown }: Dependencies): Route[] {
  const enter = (visit: Visit): Seat => contests.enter(visit.user, visit.param('slug'));

  function showOverview(visit: Visit, code = '', refusal?: Refusal): void {
    const seat = contests.open(visit.user, visit.param('slug'));
    const chosen = chooseTranslation(seat.contest.descriptions, visit.translator.language);
    const description = chosen && { ...markdown.render(chosen.text), language: chosen.language };
    contestPages.show(visit, seat, 'problems', 'contests/overview', {
      parts: ['problems'],
      description,
      mathCss: description?.css,
      form: { values: { code }, refusal },
      refusal,
    });
  }

  function join(visit: Visit<User>, isVirtual: boolean): void {
    const { code } = visit.form(joinForm);
    try {
      contests.join(visit.user, visit.param('slug'), { code, isVirtual });
      visit.redirect(contestPath({ slug: visit.param('slug') }));
    } catch (error) {
      showOverview(visit, code, asRefusal(error));
    }
  }

  return [
    get('/contests', 'anyone', (visit) => {
      const found = contests.list(visit.user, visit.query(pageQuery).page);
      visit.page('contests/list', { title: visit.translator.t('nav.contests'), found });
    }),
    get(CONTEST, 'anyone', (visit) => showOverview(visit)),
    get(`${CONTEST}/live`, 'anyone', (visit) => contestPages.sendChanges(visit)),
    post(`${CONTEST}/join`, 'user', (visit) => join(visit, false)),
    post(`${CONTEST}/virtual`, 'user', (visit) => join(visit, true)),
    get(`${CONTEST}/standings`, 'anyone', (visit) => {
      const seat = enter(visit);
      const frozen = isFrozen(seat.contest, seat.now);
      contestPages.show(visit, seat, 'standings', 'contests/standings', {
        parts: ['place', 'standings'],
        isWide: true,
        refreshSeconds: seat.phase === 'running' || frozen ? REFRESH_SECONDS : undefined,
        isFrozen: frozen,
        isJury: visit.query(standingsQuery).view === 'jury',
      });
    }),
    get(`${CONTEST}/standings.csv`, 'anyone', (visit) => {
      const seat = enter(visit);
      const read = standings.read(seat, visit.query(standingsQuery).view === 'jury');
      return sendCsv(visit, `${seat.contest.slug}.csv`, standingsSheet(seat.contest, read, visit.translator));
    }),
    get(`${CONTEST}/projector`, 'anyone', (visit) => {
      const seat = enter(visit);
      const { contest } = seat;
      visit.page('contests/projector', {
        title: contestTitle(contest, visit.translator.language),
        isProjected: true,
        refreshSeconds: REFRESH_SECONDS,
        base: contestPath(contest),
        live: contestPages.live(visit, seat, ['clock', 'reveal', 'projected']),
      });
    }),
    get(`${CONTEST}/submissions`, 'user', (visit) => {
      const seat = enter(visit);
      contestPages.show(visit, seat, 'submissions', 'contests/submissions', {
        found: contests.submissions({ ...seat, viewer: visit.user }, visit.query(pageQuery).page),
        problems: contests.problemsOf(seat),
      });
    }),
  ];
}

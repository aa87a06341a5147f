import { z } from 'zod';
import { withQuery } from '../http/local-path.ts';
import type { PageData } from '../http/pages.ts';
import type { Visit } from '../http/visit.ts';
import type { ContestService, Seat } from './contest-service.ts';
import { contestPath, contestTitle, isFrozen } from './contest.ts';
import type { ContestantStore } from './contestant-store.ts';
import type { MessageService } from './message-service.ts';
import { type Part, type StandingsParts, standingsQuery, toPart } from './standings/standings-part.ts';
import type { StandingsService } from './standings/standings-service.ts';

const PART_NAMES = [
  'clock',
  'notice',
  'letters',
  'problems',
  'messages',
  'standings',
  'place',
  'projected',
  'reveal',
] as const;
type PartName = (typeof PART_NAMES)[number];

/** Enough to find the latest answer behind a contestant's own waiting questions. */
const NOTICE_CANDIDATES = 6;

/** In a large contest pages ask less often, so that all of them together ask about 170 times a second. */
const POLL_MS_A_CONTESTANT = 6;

const liveQuery = z.object(Object.fromEntries(PART_NAMES.map((name) => [name, z.string().optional()])));

export type ContestTab = 'problems' | 'standings' | 'messages' | 'submissions' | 'manage';

/** What `views/browser/contest.ts` keeps up to date. */
export interface LiveContest {
  path: string;
  now: number;
  parts: Partial<Record<PartName, Part>>;
}

interface Dependencies {
  contests: ContestService;
  contestants: ContestantStore;
  messages: MessageService;
  standings: StandingsService;
  standingsParts: StandingsParts;
}

/** A contest's pages, and the parts of them that change. One request brings all of a page's parts up to date. */
export class ContestPages {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  show(
    visit: Visit,
    seat: Seat,
    tab: ContestTab,
    view: string,
    { parts = [], ...data }: Partial<PageData> & { parts?: PartName[] },
  ): void {
    const { t, language } = visit.translator;
    const name = contestTitle(seat.contest, language);
    const base = contestPath(seat.contest);
    visit.page('contests/frame', {
      title: tab === 'problems' ? name : `${t(`contest.tab.${tab}`)} · ${name}`,
      section: 'contests',
      path: visit.request.method === 'POST' ? `${base}${tab === 'problems' ? '' : `/${tab}`}` : undefined,
      ...data,
      frame: { view, tab, name },
      seat,
      base,
      live: this.live(visit, seat, ['clock', ...(tab === 'messages' ? [] : ['notice' as const]), ...parts]),
    });
  }

  /** For a problem's page, while the viewer takes part in a contest that has it. */
  strip(visit: Visit, slug: string): { name: string; base: string; live: LiveContest } {
    const seat = this.#use.contests.open(visit.user, slug);
    return {
      name: contestTitle(seat.contest, visit.translator.language),
      base: contestPath(seat.contest),
      live: this.live(visit, seat, ['clock', 'notice', 'letters']),
    };
  }

  live(visit: Visit, seat: Seat, names: PartName[]): LiveContest {
    const query = { ...visit.query(standingsQuery), lang: visit.translator.language };
    return {
      path: withQuery(`${contestPath(seat.contest)}/live`, query),
      now: seat.now,
      parts: Object.fromEntries(names.map((name) => [name, this.#part(visit, seat, name)])),
    };
  }

  /** The query has the stamp of each part that the page shows. Only those that differ are sent. */
  sendChanges(visit: Visit): void {
    const seat = this.#use.contests.open(visit.user, visit.param('slug'));
    const stamps = visit.query(liveQuery);
    const changed = PART_NAMES.filter((name) => stamps[name] !== undefined)
      .map((name) => [name, this.#part(visit, seat, name)] as const)
      .filter(([name, { stamp }]) => stamp !== stamps[name]);
    const pollMs = seat.isOrganiser ? 0 : POLL_MS_A_CONTESTANT * this.#use.contestants.count(seat.contest.id);
    visit.response.json({ now: seat.now, pollMs, parts: Object.fromEntries(changed) });
  }

  #part(visit: Visit, seat: Seat, name: PartName): Part {
    const { contests, messages, standings, standingsParts } = this.#use;
    const render = (data: object): Part =>
      toPart(visit.part(`contests/${name}`, { seat, base: contestPath(seat.contest), ...data }));
    switch (name) {
      case 'clock':
        return render({ isFrozen: isFrozen(seat.contest, seat.now) });
      case 'reveal':
        return render({
          mayReveal: seat.isOrganiser && seat.now >= seat.contest.endsAt && isFrozen(seat.contest, seat.now),
        });
      case 'notice': {
        const latest = seat.isOrganiser
          ? undefined
          : messages.list(seat, NOTICE_CANDIDATES).find(({ answer }) => answer);
        return render({
          latest: seat.phase === 'ended' ? undefined : latest,
          waiting: messages.countWaiting(seat),
        });
      }
      case 'letters':
      case 'problems':
        return render({
          problems: contests.problemsOf(seat),
          own: standings.ownRow(seat),
          solvedCounts: name === 'problems' && seat.isAdmitted ? standings.read(seat).table.solvedCounts : [],
        });
      case 'messages':
        return render({ messages: messages.list(seat) });
      case 'standings':
        return standingsParts.page(visit, seat);
      case 'place':
      case 'projected':
        return standingsParts[name](visit, seat);
    }
  }
}

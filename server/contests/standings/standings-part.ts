import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { countingField, paged, type RequestContext, stampOf } from '../../platform/index.ts';
import type { ContestContext } from '../contest-service.ts';
import { contestPath, letterOf } from '../contest.ts';
import type { Uses } from '../wiring.ts';
import { plotLeaders } from './leaders.ts';
import type { Standings } from './standings-service.ts';
import { indexOfRow, type Table } from './table.ts';

const PAGE_SIZE = 50;
const PROJECTED_ROWS = 12;
const MAX_KEPT_CHARACTERS = 4_000_000;

export const standingsQuery = z.object({
  page: countingField,
  view: z.enum(['jury']).optional().catch(undefined),
});

/** A changing part of a page. Its stamp changes when it does, and at no other time. */
export interface Part {
  html: string;
  stamp: string;
}

/** A page of the table is most of the page that holds it, so it is encoded only once. */
export interface EncodedPart extends Part {
  bytes?: Buffer;
}

export function toPart(html: string): Part {
  return { html, stamp: stampOf(html) };
}

/** Renders each page of a table once for each language, whoever and however many look at it. */
export class StandingsParts {
  readonly #rendered = new LRUCache<string, { table: WeakRef<Table>; part: EncodedPart }>({
    maxSize: MAX_KEPT_CHARACTERS,
  });

  constructor(private readonly use: Uses<'standings' | 'contestants'>) {}

  page(context: RequestContext, contestContext: ContestContext): EncodedPart {
    const { page: wanted, view } = context.query(standingsQuery);
    const standings = this.use.standings.read(contestContext, view === 'jury');
    const found = paged({ total: standings.table.rows.length, size: PAGE_SIZE, wanted }, () => []);
    const part = this.#render(context, contestContext, standings, `${found.page} ${view}`, () => ({
      from: (found.page - 1) * PAGE_SIZE,
      count: PAGE_SIZE,
      found,
      listPath: `${contestPath(contestContext.contest)}/standings${view ? '?view=jury' : ''}`,
      plot: found.page === 1 ? plotLeaders(contestContext.contest, standings) : undefined,
    }));
    const { table, ownRow } = standings;
    if (!ownRow || Math.floor(indexOfRow(table.rows, ownRow) / PAGE_SIZE) + 1 !== found.page) return part;
    const own = `<tr data-user="${ownRow.entrant.username}"`;
    return { html: part.html.replace(own, `${own} aria-current="true"`), stamp: part.stamp };
  }

  /** The top, or during a reveal the rows around the last step. */
  projected(context: RequestContext, contestContext: ContestContext): Part {
    const standings = this.use.standings.read(contestContext);
    const { lastRevealedId } = contestContext.contest;
    return this.#render(context, contestContext, standings, `projected ${lastRevealedId}`, (revealed) => {
      const { rows } = standings.table;
      const index = rows.findIndex(({ entrant }) => entrant.userId === revealed?.userId);
      const from = Math.max(0, Math.min(index - PROJECTED_ROWS / 2, rows.length - PROJECTED_ROWS));
      return { from, count: PROJECTED_ROWS };
    });
  }

  /** Where the viewer stands, which may be on another page. */
  place(context: RequestContext, contestContext: ContestContext): Part {
    if (!contestContext.contestant) return toPart('');
    const { table, ownRow } = this.use.standings.read(contestContext);
    if (!ownRow) return toPart('');
    const { rows, ranks } = table;
    const index = indexOfRow(rows, ownRow);
    const path = `${contestPath(contestContext.contest)}/standings?page=${Math.floor(index / PAGE_SIZE) + 1}`;
    return toPart(context.part('contests/place', { rank: ranks[index], total: rows.length, path }));
  }

  #render(
    context: RequestContext,
    { contest }: ContestContext,
    standings: Standings,
    name: string,
    dataOf: (revealed?: { userId: number }) => object,
  ): EncodedPart {
    const { table, isFrozen, showsProblems, hasEnded } = standings;
    const key = `${contest.id} ${name} ${context.translator.locale} ${isFrozen} ${showsProblems} ${hasEnded}`;
    const known = this.#rendered.get(key);
    if (known?.table.deref() === table) return known.part;
    const revealed = contest.lastRevealedId ? this.use.contestants.cellOf(contest.lastRevealedId) : undefined;
    const letters = showsProblems ? contest.problemIds.map((_, position) => letterOf(position)) : [];
    const data = { contest, table, isFrozen, hasEnded, letters, revealed, ...dataOf(revealed) };
    const html = context.part('contests/table', data);
    const bytes = Buffer.from(html);
    const part = { html, bytes, stamp: hash('sha256', bytes, 'base64url').slice(0, 16) };
    // A virtual contestant's table is made for one request.
    if (!standings.ownRow?.entrant.virtualStart)
      this.#rendered.set(key, { table: new WeakRef(table), part }, { size: part.html.length + 1 });
    return part;
  }
}

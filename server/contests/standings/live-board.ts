import { LRUCache } from 'lru-cache';
import type { Contest } from '../contest.ts';
import type { ContestantStore } from '../contestant-store.ts';
import { type Entrant, type Row, rowOf, type Table, tableOf, type TableView, toEntrant } from './table.ts';

/** The public's, the organisers', and some minutes of the past for virtual contestants. */
const MAX_SIGHTS = 12;

interface View {
  rows: WeakMap<Entrant, Row>;
  table?: Table;
}

/**
 * The standings of one edition of a contest. A change costs the reading of one contestant's submissions and one
 * sort, however many people are watching. Until the next, every viewer gets the very same table.
 */
export class LiveBoard {
  readonly #entrants = new Map<number, Entrant>();
  readonly #views = new LRUCache<string, View>({ max: MAX_SIGHTS });
  #revision = -1;

  constructor(
    private readonly contestants: ContestantStore,
    readonly edition: number,
  ) {}

  /** Disqualified and virtual contestants are in no table. */
  table(contest: Contest, tableView: TableView): Table {
    this.#catchUp(contest);
    const key = `${tableView.seesFrozen} ${tableView.untilMs}`;
    const view = this.#views.get(key) ?? { rows: new WeakMap() };
    this.#views.set(key, view);
    view.table ??= tableOf(contest, this.#rowsOf(contest, view, tableView));
    return view.table;
  }

  entrant(contest: Contest, userId: number): Entrant | undefined {
    this.#catchUp(contest);
    return this.#entrants.get(userId);
  }

  #rowsOf(contest: Contest, { rows }: View, tableView: TableView): Row[] {
    const ranked = [...this.#entrants.values()].filter(
      (each) => each.virtualStart === null && !each.isDisqualified,
    );
    for (const entrant of ranked)
      if (!rows.has(entrant)) rows.set(entrant, rowOf(contest, entrant, tableView));
    return ranked.map((entrant) => rows.get(entrant)!);
  }

  #catchUp(contest: Contest): void {
    if (contest.revision <= this.#revision) return;
    for (const changed of this.contestants.changedSince(contest.id, this.#revision)) {
      const submissions = this.contestants.submissionsOf(contest.id, changed.userId);
      this.#entrants.set(changed.userId, toEntrant(contest, changed, submissions));
    }
    for (const view of this.#views.values()) view.table = undefined;
    this.#revision = contest.revision;
  }
}

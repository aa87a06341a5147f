import { LRUCache } from 'lru-cache';
import type { Contest } from '../contest.ts';
import type { ContestantStore } from '../contestant-store.ts';
import type { Subtask } from './subtasks.ts';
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
  readonly #virtualEntrants = new Map<number, Entrant>();
  readonly #subtasks = new Map<number, Subtask[]>();
  readonly #views = new LRUCache<string, View>({ max: MAX_SIGHTS });
  #revision = -1;

  constructor(
    private readonly contestants: ContestantStore,
    private readonly readSubtasks: (testSetId: number) => Subtask[],
    readonly edition: number,
  ) {}

  /** Disqualified contestants and virtual runs are in no table. */
  table(contest: Contest, tableView: TableView): Table {
    this.#catchUp(contest);
    const key = `${tableView.seesFrozen} ${tableView.untilMs}`;
    const view = this.#views.get(key) ?? { rows: new WeakMap() };
    this.#views.set(key, view);
    view.table ??= tableOf(contest, this.#rowsOf(contest, view, tableView));
    return view.table;
  }

  /** Their virtual run, if they have one. */
  entrant(contest: Contest, userId: number): Entrant | undefined {
    this.#catchUp(contest);
    return this.#virtualEntrants.get(userId) ?? this.#entrants.get(userId);
  }

  #rowsOf(contest: Contest, { rows }: View, tableView: TableView): Row[] {
    const ranked = [...this.#entrants.values()].filter((each) => !each.isDisqualified);
    for (const entrant of ranked)
      if (!rows.has(entrant)) rows.set(entrant, rowOf(contest, entrant, tableView));
    return ranked.map((entrant) => rows.get(entrant)!);
  }

  #subtasksOf(testSetId: number): Subtask[] {
    if (!this.#subtasks.has(testSetId)) this.#subtasks.set(testSetId, this.readSubtasks(testSetId));
    return this.#subtasks.get(testSetId)!;
  }

  #catchUp(contest: Contest): void {
    if (contest.revision <= this.#revision) return;
    for (const changed of this.contestants.changedSince(contest.id, this.#revision)) {
      const submissions = this.contestants.submissionsOf(contest.id, changed.userId);
      const from = (virtualStart: number | null): Entrant =>
        toEntrant(contest, { ...changed, virtualStart }, submissions, (id) => this.#subtasksOf(id));
      if (changed.isOfficial) this.#entrants.set(changed.userId, from(null));
      if (changed.virtualStart === null) this.#virtualEntrants.delete(changed.userId);
      else this.#virtualEntrants.set(changed.userId, from(changed.virtualStart));
    }
    for (const view of this.#views.values()) view.table = undefined;
    this.#revision = contest.revision;
  }
}

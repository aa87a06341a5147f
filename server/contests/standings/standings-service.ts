import { LRUCache } from 'lru-cache';
import { authorize } from '../../access/index.ts';
import type { ContestContext } from '../contest-service.ts';
import type { Contest } from '../contest.ts';
import type { Uses } from '../wiring.ts';
import { LiveBoard } from './live-board.ts';
import { type Row, rowOf, type Table, tableOf, type TableView } from './table.ts';

import { subtasksIn } from './subtasks.ts';

const MAX_BOARDS = 8;
const MINUTE_MS = 60_000;

export interface Standings {
  table: Table;
  tableView: TableView;
  isFrozen: boolean;
  /** False before the start, when not even the number of problems is told. */
  showsProblems: boolean;
  hasEnded: boolean;
}

/** A submission that waits for the judge, or for a rejudge after a judge error, may still change the places. */
export function isFinal({ hasEnded, isFrozen, table }: Standings): boolean {
  return hasEnded && !isFrozen && table.pendingCount === 0;
}

export class StandingsService {
  /** By the contest's id and code, since a deleted contest's id may be given again. */
  readonly #boards = new LRUCache<string, LiveBoard>({ max: MAX_BOARDS });

  constructor(private readonly use: Uses<'contestants' | 'testSets'>) {}

  /** Even an organiser gets the frozen standings unless they ask, so that a projector gives nothing away. */
  read(contestContext: ContestContext, asJury = false): Standings {
    const { contest, now, contestant, viewer } = contestContext;
    authorize(viewer, 'contest.enter', contestContext.facts);
    if (asJury) authorize(viewer, 'contest.manage', contestContext.facts);
    const frozen = contestContext.facts.isFrozen;
    const board = this.#boardOf(contest);
    const facts = {
      isFrozen: frozen && !asJury,
      showsProblems: now >= contest.startsAt,
      hasEnded: contestContext.phase === 'ended',
    };
    const tableView: TableView = { seesFrozen: frozen && asJury };
    if (!contestant?.virtualStart || contestant.isDisqualified || contestContext.may.manage)
      return { ...facts, tableView, table: board.table(contest, tableView) };

    // Rivals advance by whole minutes, so that virtual contestants can share their tables.
    const elapsedMs = Math.floor((now - contestant.virtualStart) / MINUTE_MS) * MINUTE_MS;
    const past = contestContext.phase === 'running' ? { ...tableView, untilMs: elapsedMs } : tableView;
    const own = rowOf(contest, board.entrant(contest, viewer!.id)!, tableView);
    // Grants nothing: the virtual row stands in for the viewer's empty one.
    const rivals = board.table(contest, past).rows.filter(({ entrant }) => entrant.userId !== viewer!.id);
    return { ...facts, tableView: past, table: tableOf(contest, [...rivals, own]) };
  }

  /** A contestant knows their own results, frozen or not. */
  ownRow({ contest, viewer }: ContestContext): Row | undefined {
    const entrant = viewer && this.#boardOf(contest).entrant(contest, viewer.id);
    return entrant && rowOf(contest, entrant, { seesFrozen: true });
  }

  /** Of those that could still change a cell. */
  hasJudgeErrors(contest: Contest): boolean {
    const { rows } = this.#boardOf(contest).table(contest, { seesFrozen: true });
    return rows.some(({ entrant, cells }) =>
      entrant.tries.some(({ result, position }) => result?.verdict === 'JE' && cells[position]!.pending > 0),
    );
  }

  publicTable(contest: Contest): Table {
    return this.#boardOf(contest).table(contest, { seesFrozen: false });
  }

  #boardOf({ id, invitationCode, edition }: Contest): LiveBoard {
    const key = `${id} ${invitationCode}`;
    const known = this.#boards.get(key);
    const { contestants, testSets } = this.use;
    const board =
      known?.edition === edition
        ? known
        : new LiveBoard(contestants, (id) => subtasksIn(testSets.content(id)), edition);
    this.#boards.set(key, board);
    return board;
  }
}

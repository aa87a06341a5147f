import { spanOf } from '../../access/index.ts';
import type { Contest } from '../contest.ts';
import type { ContestSubmission, NamedContestant } from '../contestant-store.ts';
import { type Cell, compareTotals, RULES, type Total, totalOf, type Try } from './rules.ts';

import type { Subtask } from './subtasks.ts';

export interface EntrantTry extends Try {
  /** The problem's place in the contest, from 0. */
  position: number;
  isFrozen: boolean;
}

export interface Entrant extends NamedContestant {
  tries: EntrantTry[];
}

/** What a viewer may know: the secret results or not, and only what was received before `untilMs`. */
export interface TableView {
  seesFrozen: boolean;
  untilMs?: number;
}

export interface Row extends Total {
  entrant: Entrant;
  cells: Cell[];
}

export interface Table {
  /** Best first, and equals by name. */
  rows: Row[];
  ranks: number[];
  /** For each problem, when it was first solved. */
  firstSolvesMs: number[];
  solvedCounts: number[];
  /** Of the submissions that could still change a cell. */
  pendingCount: number;
}

type Scoring = Pick<Contest, 'rules' | 'problemIds'>;

/** An organiser may have moved the times or dropped a problem, so each submission is held against them here. */
export function toEntrant(
  contest: Contest,
  contestant: NamedContestant,
  submissions: ContestSubmission[],
  subtasksOf: (testSetId: number) => Subtask[],
): Entrant {
  const { startsAt, endsAt } = spanOf(contest, contestant.virtualStart);
  const tries = submissions.flatMap(
    ({ problemId, createdAt, verdict, score, bytes, subtaskScoresJson, testSetId, isFrozen }) => {
      const position = contest.problemIds.indexOf(problemId);
      if (position < 0 || createdAt < startsAt || createdAt >= endsAt) return [];
      const subtasks =
        contest.rules === 'ioi' && subtaskScoresJson
          ? { scores: JSON.parse(subtaskScoresJson), judgedOn: subtasksOf(testSetId!) }
          : undefined;
      const result = verdict ? { verdict, score: score ?? 0, bytes, subtasks } : undefined;
      return { position, atMs: createdAt - startsAt, result, isFrozen: isFrozen === 1 };
    },
  );
  return { ...contestant, tries };
}

export function rowOf(
  { rules, problemIds }: Scoring,
  entrant: Entrant,
  { seesFrozen, untilMs = Infinity }: TableView,
): Row {
  const byProblem = problemIds.map((): Try[] => []);
  for (const each of entrant.tries) {
    if (each.atMs < untilMs)
      byProblem[each.position]!.push(each.isFrozen && !seesFrozen ? { atMs: each.atMs } : each);
  }
  const cells = byProblem.map((tries) => RULES[rules].cell(tries));
  return { entrant, cells, ...totalOf(RULES[rules], cells) };
}

/** Ties share a rank: 1, 2, 2, 4. A virtual contestant takes nobody's first solve. */
export function tableOf({ problemIds }: Scoring, unsorted: Row[]): Table {
  const rows = unsorted.toSorted(
    (a, b) => compareTotals(a, b) || (a.entrant.username < b.entrant.username ? -1 : 1),
  );
  const ranks: number[] = [];
  const [firstSolvesMs, solvedCounts] = [problemIds.map(() => Infinity), problemIds.map(() => 0)];
  for (const [index, row] of rows.entries()) {
    ranks.push(index > 0 && compareTotals(rows[index - 1]!, row) === 0 ? ranks.at(-1)! : index + 1);
    if (row.entrant.virtualStart !== null) continue;
    for (const [position, { solvedAtMs }] of row.cells.entries()) {
      if (solvedAtMs === undefined) continue;
      firstSolvesMs[position] = Math.min(firstSolvesMs[position]!, solvedAtMs);
      solvedCounts[position]!++;
    }
  }
  const pendingCount = rows.reduce(
    (sum, row) => sum + row.cells.reduce((own, cell) => own + cell.pending, 0),
    0,
  );
  return { rows, ranks, firstSolvesMs, solvedCounts, pendingCount };
}

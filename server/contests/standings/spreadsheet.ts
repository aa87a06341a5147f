import type { Translator } from '../../platform/index.ts';
import { type Contest, letterOf } from '../contest.ts';
import { type Cell, minutesOf } from './rules.ts';
import type { Standings } from './standings-service.ts';

type Column = [title: string, valueOf: (cell: Cell) => number | string];

/** A column for each fact, so that every cell is a plain number. */
export function* standingsSheet(
  { rules, problemIds }: Contest,
  standings: Standings,
  { t }: Translator,
): Generator<(string | number)[]> {
  const ifSolved = (cell: Cell, value: number): number | string =>
    cell.solvedAtMs === undefined ? '' : value;
  const byRules: Record<typeof rules, Column[]> = {
    icpc: [
      [t('standings.minute'), (cell) => ifSolved(cell, minutesOf(cell.solvedAtMs ?? 0))],
      [t('standings.rejections'), (cell) => cell.rejections],
    ],
    ioi: [[t('label.points'), (cell) => cell.score]],
    golf: [[t('golf.bytes'), (cell) => ifSolved(cell, cell.penalty)]],
  };
  const hasPending = standings.table.pendingCount > 0;
  const pending: Column[] =
    standings.isFrozen || hasPending ? [[t('standings.pending'), (cell) => cell.pending]] : [];
  const columns = standings.showsProblems ? [...byRules[rules], ...pending] : [];
  const penalty = rules === 'ioi' ? [] : [t(`standings.penalty.${rules}`)];
  const titles = problemIds.flatMap((_, position) =>
    columns.map(([title]) => `${letterOf(position)}: ${title}`),
  );
  const { rows, ranks } = standings.table;
  yield [t('ranking.rank'), t('label.user'), t(`standings.score.${rules}`), ...penalty, ...titles];
  for (const [index, row] of rows.entries()) {
    const line = [ranks[index]!, row.entrant.username, row.score, ...penalty.map(() => row.penalty)];
    for (const cell of row.cells) for (const [, valueOf] of columns) line.push(valueOf(cell));
    yield line;
  }
}

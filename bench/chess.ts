import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { packagePath, readPackage } from '../judge/index.ts';
import { HAKAM, programPath, runPlainNode } from './baseline.ts';
import { compareCosts, costOf } from './cost.ts';
import { filesIn, withJudge } from './judging.ts';
import type { Benchmark } from './measure.ts';

export const chess: Benchmark = {
  description: '`hakam judge chess-moves --workers 1`, start-up included, against a fresh node a test',
  async run(folder) {
    const program = programPath('chess.cjs');
    const files = filesIn(folder);
    const problem = await readPackage(packagePath('problems/chess-moves'));
    const { tests } = await withJudge(files, 2, (judge) => judge.buildTestSet(problem));
    const command = [HAKAM, 'judge', 'chess-moves', program, '--workers', '1', '--cache', folder];
    const judgeOnce = (): Buffer => execFileSync(process.execPath, command, { env: {} });
    judgeOnce();

    return compareCosts(5, {
      [`${tests.length} tests: node`]: () =>
        costOf(() =>
          tests.forEach(({ input }) => runPlainNode(program, files.path(input), join(folder, 'out'))),
        ),
      Hakam: () => costOf(judgeOnce),
    });
  },
};

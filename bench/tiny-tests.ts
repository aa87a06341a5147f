import { join } from 'node:path';
import { bareFork, programPath, runPlainNode, withIsolate } from './baseline.ts';
import { compareCosts, type Cost, costOfEach } from './cost.ts';
import { filesIn, furtherTests, withJudge } from './judging.ts';
import type { Benchmark, Row } from './measure.ts';

const BASELINE_RUNS = 15;
const PROGRAMS = { readFileSync: 'sum-read-file.cjs', readline: 'sum-readline.cjs' };

export const tinyTests: Benchmark = {
  description: 'each further A+B test on one worker, against a fresh node a test',
  run(folder) {
    const files = filesIn(folder);
    const fork = bareFork(folder);
    return withIsolate((isolate) =>
      withJudge(files, 1, async (judge) => {
        const rows: Row[] = [];
        for (const [name, program] of Object.entries(PROGRAMS)) {
          const { inputPath, measure } = await furtherTests(judge, files, program);
          const fresh = (prefix?: string[]) => (): Promise<Cost> =>
            costOfEach(BASELINE_RUNS, () => {
              for (let run = 0; run < BASELINE_RUNS; run++)
                runPlainNode(programPath(program), inputPath, join(folder, 'out'), prefix);
            });
          const measurements = {
            [`${name}: node`]: fresh(),
            ...(isolate && { [`${name}: isolate`]: fresh(isolate) }),
            [`${name}: Hakam`]: measure,
            'a bare fork': fork,
          };
          rows.push(...(await compareCosts(9, measurements)));
        }
        return rows;
      }),
    );
  },
};

import { filesIn, judgeAccepted, repeatedTests, withJudge } from './judging.ts';
import { type Benchmark, interleave, ratio, type Row, wallMsOf } from './measure.ts';

const WORK = [
  { work: '300 tiny tests', program: 'sum-read-file.cjs', count: 300, input: '3 4\n', answer: '7\n' },
  { work: '20 computing tests', program: 'sieve.cjs', count: 20, input: '10000000\n', answer: '664579\n' },
];

export const workers: Benchmark = {
  description: 'two workers against one, on one submission',
  run(folder) {
    const files = filesIn(folder);
    return withJudge(files, 1, (single) =>
      withJudge(files, 2, async (double) => {
        const rows: Row[] = [];
        for (const { work, program, count, input, answer } of WORK) {
          const testSet = await repeatedTests(files, count, input, answer);
          const wallMs = await interleave(9, {
            one: () => wallMsOf(() => judgeAccepted(single, program, testSet)),
            two: () => wallMsOf(() => judgeAccepted(double, program, testSet)),
          });
          const faster = ratio(wallMs.one, wallMs.two);
          rows.push({ work, 'one ms': wallMs.one, 'two ms': wallMs.two, faster });
        }
        return rows;
      }),
    );
  },
};

import type { Verdict } from '../../judge/index.ts';
import { READ, RIGHT, TEST_COUNT } from './stage.ts';

export interface KnownSubmission {
  source: string;
  language: string;
  verdict: Verdict;
  /** How many tests its result holds. */
  testCount: number;
}

const failingAt = (verdict: Verdict, act: string) => (test: number) => ({
  source: `${READ}\nif (a === ${test}) ${act};\nelse console.log(a + b);`,
  verdict,
  testCount: test,
});

/** Each with its share in a hundred. */
const KINDS: [number, (test: number) => Omit<KnownSubmission, 'language'> & { language?: string }][] = [
  [35, () => ({ source: RIGHT, verdict: 'AC', testCount: TEST_COUNT })],
  [
    10,
    () => ({
      source: `const unused: number = 0;\n${RIGHT}`,
      language: 'typescript',
      verdict: 'AC',
      testCount: TEST_COUNT,
    }),
  ],
  [27, failingAt('WA', 'console.log(a - b)')],
  [15, failingAt('RTE', 'null.x')],
  [8, () => ({ source: `${READ}\nconsole.log(a + );`, verdict: 'CE', testCount: 0 })],
  [2, failingAt('OLE', "for (;;) require('fs').writeSync(1, Buffer.alloc(2 ** 20, 65))")],
  [2, failingAt('MLE', 'for (const kept = []; ; ) kept.push(Buffer.alloc(2 ** 24, 1))')],
  [1, failingAt('TLE', 'for (;;)')],
];
const BAG = KINDS.flatMap(([share, make]) => Array.from({ length: share }, () => make));

/** No two have the same source, and failures come at different tests, so a result under the wrong one shows. */
export function knownSubmissions(count: number, random: () => number): KnownSubmission[] {
  return Array.from({ length: count }, (_, index) => {
    const made = BAG[Math.floor(random() * BAG.length)]!(1 + Math.floor(random() * TEST_COUNT));
    return { language: 'javascript', ...made, source: `// ${index}\n${made.source}` };
  });
}

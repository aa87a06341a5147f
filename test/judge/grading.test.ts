import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gradeTests } from '../../judge/grading.ts';
import { maxScoreOf, readPackage, stagesOf } from '../../judge/index.ts';
import { endsStage, scoreTests, totalScore } from '../../judge/scoring.ts';
import { useFolder } from '../support/judge.ts';
import { type Files, writeFiles } from '../support/packages.ts';

const parent = useFolder();

/** A folder of a legacy package. A test is what its checker gives it, with `null` for a rejection. */
interface Node {
  settings: { on_reject?: string; grader_flags?: string; accept_score?: number; reject_score?: number };
  items: Node[] | (number | null)[];
}

const flags = fc
  .tuple(
    fc.constantFrom('', 'sum', 'min', 'min', 'avg', 'max', 'max sum'),
    fc.constantFrom('', '', 'first_error', 'always_accept', 'accept_if_any_accepted'),
  )
  .map((words) => words.join(' '));
const settings = fc.record(
  {
    on_reject: fc.constantFrom('break', 'continue', 'continue'),
    grader_flags: flags,
    accept_score: fc.constantFrom(0, 5, 12),
    reject_score: fc.constantFrom(0, 0, 0, 0, -1),
  },
  { requiredKeys: [] },
);
const some = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 1, maxLength: 3 });
const leaf = fc.record({ settings, items: some(fc.constantFrom(1, 1, 1, 0.5, null)) });
const above = (inner: fc.Arbitrary<Node>) => fc.record({ settings, items: some(inner) });

/** The legacy specification, read off its text, with Hakam's rule for a folder that stops at a test. */
function grade({ settings: own, items }: Node, inherited = {}, skipsFirst = false) {
  const all: Node['settings'] = { ...inherited, ...own };
  const { on_reject = 'break', grader_flags = '', accept_score = 1, reject_score = 0 } = all;
  const grades = [];
  let stoppedAtTest = false;
  for (const item of items) {
    const isTest = item === null || typeof item === 'number';
    const byChecker = {
      ok: item !== null,
      score: item === null ? reject_score : Number(item) * accept_score,
    };
    grades.push(isTest ? byChecker : grade(item, all));
    if (grades.at(-1).ok || on_reject === 'continue') continue;
    stoppedAtTest = isTest;
    break;
  }
  if (skipsFirst) return grades[1] ?? { ok: false, score: 0 };
  const scores = grades.map(({ score }) => score);
  const sum = scores.reduce((total, score) => total + score);
  const modes = { sum, avg: sum / scores.length, min: Math.min(...scores), max: Math.max(...scores) };
  const ok =
    grades.every((each) => each.ok) ||
    grader_flags.includes('always_accept') ||
    (grader_flags.includes('if_any') && grades.some((each) => each.ok));
  const score = modes[grader_flags.match(/sum|avg|min|max/g)?.at(-1) ?? 'sum'];
  return { ok, score: stoppedAtTest && !ok ? 0 : score };
}

function layOut({ settings: own, items }: Node, path: string, files: Files, shares: Map<string, number>) {
  files[`data/${path}/testdata.yaml`] = JSON.stringify(own);
  for (const [index, item] of items.entries()) {
    if (item !== null && typeof item === 'object') layOut(item, `${path}/g${index}`, files, shares);
    else {
      files[`data/${path}/${index}.in`] = '';
      shares.set(`${path}/${index}`, item as number);
    }
  }
}

test('any legacy package scores as its specification says, whether or not every test is run', async () => {
  const packages = fc.tuple(
    settings,
    fc.boolean(),
    leaf,
    fc.oneof(leaf, above(leaf), above(leaf), above(above(leaf))),
  );
  const property = fc.asyncProperty(packages, async ([given, skipsSample, sample, secret]) => {
    const root = skipsSample
      ? { ...given, grader_flags: `${given.grader_flags ?? ''} ignore_sample` }
      : given;
    const files = { 'problem.yaml': 'type: scoring', 'data/testdata.yaml': JSON.stringify(root) };
    const shares = new Map<string, number>();
    layOut(sample, 'sample', files, shares);
    layOut(secret, 'secret', files, shares);
    const { rules, packagedTests } = await readPackage(writeFiles(parent, files));
    // Without a tree there is no partial credit, since such a package has no checker to give it.
    if (!rules.grading) for (const [name, share] of shares) shares.set(name, share && 1);
    const testSet = {
      ...rules,
      tests: stagesOf({ ...rules, tests: packagedTests }).flatMap(({ tests }) => tests),
    };

    const scoreWith = (shareOf: (name: string) => number, all: boolean) => {
      async function runStage({ tests, worths, stopRule }) {
        const results = tests.map(({ name }, index) =>
          shareOf(name) === null
            ? { name, verdict: 'WA', reason: { kind: 'mismatch' } }
            : { name, verdict: 'AC', score: shareOf(name) * worths[index] },
        );
        const end = results.findIndex((result) => endsStage(result, stopRule));
        return end < 0 ? results : results.slice(0, end + 1);
      }
      return rules.grading
        ? gradeTests(rules.grading, testSet, { all, runStage })
        : scoreTests(testSet, runStage, all);
    };
    const withShares = (node: Node, path: string): Node => ({
      ...node,
      items: node.items.map((item, index) =>
        shares.has(`${path}/${index}`)
          ? shares.get(`${path}/${index}`)
          : withShares(item, `${path}/g${index}`),
      ),
    });
    const items = [withShares(sample, 'sample'), withShares(secret, 'secret')];
    const expected = Math.min(
      Math.max(0, grade({ settings: root, items }, {}, skipsSample).score),
      maxScoreOf(rules),
    );
    const groups = await scoreWith((name) => shares.get(name), false);

    expect(rules.omissions).toBeUndefined();
    expect(Math.abs(totalScore(groups) - expected)).toBeLessThan(0.03);
    expect(await scoreWith((name) => shares.get(name), true)).toEqual(groups);
    expect(groups.map(({ name, maxScore }) => [name, maxScore])).toEqual(
      rules.groups.map(({ name, points }) => [name, points]),
    );
    expect(groups.filter(({ score, maxScore }) => score > maxScore)).toEqual([]);
    expect(totalScore(await scoreWith(() => 1, false))).toBe(maxScoreOf(rules));
  });
  await fc.assert(property, { seed: 14, numRuns: Number(process.env.RUNS ?? 200) });
});

// DMOJ's format: an `init.yml` that lists the tests. Its archive has been unpacked into a folder of the same name.
import { join } from 'node:path/posix';
import { z } from 'zod';
import { readLooseProblem } from '../problem/loose-tests.ts';
import {
  type BuiltInComparison,
  DEFAULT_LIMITS,
  MAX_TESTS,
  type PackagedTest,
  type ProblemPackage,
  type TestGroup,
} from '../problem/model.ts';
import type { PackageFolder } from '../problem/package-folder.ts';
import { ProblemError } from '../problem/problem-error.ts';
import { barePackage } from './bare-package.ts';
import { number, points, readSettings } from './icpc/settings.ts';
import { outputLimitFor } from './limits.ts';
import { Notes } from './notes.ts';
import { noteUnusedFiles, type Reading } from './reading.ts';

const INIT = 'init.yml';
/** Any other key may bring in a program of the problem's own, or change what a solution reads. */
const KNOWN_KEY =
  /^(archive|checker|test_cases|pretest_test_cases|points|batched|dependencies|in|out|hints|unbuffered|wall_time_factor|output_(prefix|limit)_length)$/;

const checker = z.preprocess(
  (value) => (typeof value === 'string' ? { name: value } : value),
  z.object({
    name: z.string(),
    args: z.looseObject({ precision: number.default(6), error_mode: z.string().optional() }).prefault({}),
  }),
);
const files = z.looseObject({ in: z.string().optional(), out: z.string().optional() });
const testCase = files.extend({
  points: points.optional(),
  batched: z.array(files).min(1).optional(),
  dependencies: z.array(number).default([]),
});
const initYaml = z.looseObject({
  archive: z.string().optional(),
  checker: checker.prefault('standard'),
  points: points.optional().catch(undefined),
  // In place of a list, it may give patterns for the tests' names.
  test_cases: z.union([z.array(testCase), z.looseObject({})]).optional(),
});
type Init = z.infer<typeof initYaml>;
type Case = z.infer<typeof testCase>;

function readComparison({ notes }: Reading, { name, args }: Init['checker']): BuiltInComparison {
  const tolerance = 10 ** -args.precision;
  const mode = { floats: args.error_mode ?? 'default', floatsabs: 'absolute', floatsrel: 'relative' }[name];
  if (mode === 'default' || mode === 'absolute' || mode === 'relative')
    return {
      mode: 'floats',
      absoluteTolerance: mode === 'relative' ? 0 : tolerance,
      relativeTolerance: mode === 'absolute' ? 0 : tolerance,
    };
  if (name === 'identical') return { mode: 'exact' };
  if (name !== 'standard') notes.add('omission', INIT, `checker: ${name}`);
  return { mode: 'testlib', standard: 'lcmp' };
}

/** A batch is a subtask, and so is each run of tests outside one. What is worth 0 must pass for the rest to run. */
function readCases(
  { folder }: Reading,
  init: Init,
  cases: Case[],
): { groups: TestGroup[]; tests: PackagedTest[] } {
  const [groups, tests, batches, gates]: [TestGroup[], PackagedTest[], string[], string[]] = [[], [], [], []];
  function fileOf(name: string | undefined, key: string): string {
    if (!name) throw new ProblemError('invalid-setting', INIT, `test_cases: ${key}`);
    return folder.take(folder.has(join(name)) ? join(name) : join(init.archive ?? '', name));
  }
  for (const { batched, dependencies, points: worth = init.points, ...single } of cases) {
    if (worth === undefined) throw new ProblemError('invalid-setting', INIT, 'test_cases: points');
    const isAlone = batched !== undefined || worth === 0;
    const needed = dependencies.map((batch) => batches[batch - 1]);
    if (needed.includes(undefined))
      throw new ProblemError('invalid-setting', INIT, `dependencies: ${dependencies.join(', ')}`);
    if (isAlone || !groups.at(-1)?.weights)
      groups.push({
        name: String(groups.length + 1),
        points: 0,
        requires: [...new Set([...gates.slice(-1), ...(needed as string[])])],
        ...(isAlone ? { aggregation: 'pass-fail' } : { aggregation: 'sum', weights: {} }),
      });
    const group = groups.at(-1)!;
    group.points = Math.round((group.points + worth) * 100) / 100;
    if (batched) batches.push(group.name);
    if (worth === 0) gates.push(group.name);
    for (const each of batched ?? [single]) {
      const name = `secret/${group.name}/${String(tests.length + 1).padStart(3, '0')}`;
      tests.push({
        name,
        isExample: false,
        group: group.name,
        inputPath: fileOf(each.in, 'in'),
        answerPath: fileOf(each.out, 'out'),
      });
      if (group.weights) group.weights[name] = worth;
    }
  }
  if (tests.length === 0) throw new ProblemError('no-tests', INIT);
  if (tests.length > MAX_TESTS) throw new ProblemError('too-many-tests', INIT, String(MAX_TESTS));
  return { groups, tests };
}

/** The tests can be found by their names, but not what each is worth. */
function readUnlisted({ folder, notes }: Reading): { groups?: TestGroup[]; tests: PackagedTest[] } {
  notes.add('omission', INIT, 'test_cases');
  const { rules, packagedTests } = readLooseProblem(folder, '');
  return { groups: rules.groups, tests: packagedTests };
}

export function readDmojPackage(folder: PackageFolder, folderName: string): ProblemPackage {
  const reading = { folder, notes: new Notes() };
  const { notes } = reading;
  const init = readSettings(folder, INIT, initYaml);
  if (init.archive && folder.under(join(init.archive)).length === 0)
    throw new ProblemError('missing-file', init.archive);
  const cases = Array.isArray(init.test_cases) ? init.test_cases : undefined;
  const inner = (cases ?? []).flatMap((each) => [each, ...(each.batched ?? [])]).flatMap(Object.keys);
  for (const key of [...Object.keys(init), ...inner])
    if (!KNOWN_KEY.test(key)) notes.add('omission', INIT, key);
  if (inner.includes('checker')) notes.add('omission', INIT, 'test_cases: checker');
  const { groups, tests } = cases ? readCases(reading, init, cases) : readUnlisted(reading);
  const comparison = readComparison(reading, init.checker);
  // DMOJ keeps a problem's limits and its statement on its site.
  notes.add('time-defaulted', String(DEFAULT_LIMITS.timeLimitMs));
  notes.add('memory-defaulted', String(DEFAULT_LIMITS.memoryLimitMib));
  noteUnusedFiles(reading);
  const limits = { ...DEFAULT_LIMITS, outputLimitMib: outputLimitFor(tests) };
  return {
    ...barePackage(folder, folderName),
    rules: { limits, comparison, groups, omissions: notes.omissions },
    packagedTests: tests,
    origin: { format: 'dmoj', notes: notes.all },
  };
}

// What a package leaves open, and only running its solutions can settle.
import type { BuildOptions, Judge } from '../api.ts';
import { featuresOf } from '../languages/index.ts';
import type { ToolSource } from '../languages/source.ts';
import { isTakenOnTrust } from '../problem/build.ts';
import { MAX_TIME_LIMIT_MS, type ProblemPackage, type TestSet } from '../problem/model.ts';
import { ProblemError } from '../problem/problem-error.ts';
import type { JudgeResult } from '../result.ts';
import type { Conversion } from '../test-file.ts';
import type { Note } from './notes.ts';
import { rankAsReference } from './reference.ts';

/** A limit that suits C++ may leave JavaScript no time to warm up. */
const MIN_DERIVED_LIMIT_MS = 1000;

export interface BuiltProblem {
  /** With its time limit, its reference solver and its notes as they turned out. */
  problem: ProblemPackage;
  testSet: TestSet;
}

interface JudgedSolution {
  path: string;
  source: ToolSource;
  result: JudgeResult;
}

/** A scoring problem's accepted solution need not get every point. */
function hasPassed({ result: { tests } }: JudgedSolution): boolean {
  return tests.length > 0 && tests.every(({ verdict, credit }) => verdict === 'AC' || credit);
}

/** Stops at the first that is accepted, unless all are to be timed. */
async function tryAccepted(
  judge: Judge,
  { problem, testSet }: BuiltProblem,
  options: BuildOptions,
): Promise<JudgedSolution[]> {
  const isFavoured = ({ source }: Pick<JudgedSolution, 'source'>): number =>
    Number(source === problem.tools.reference);
  const ranked = rankAsReference(problem.knownSolutions).toSorted(
    (first, second) => isFavoured(second) - isFavoured(first),
  );
  // A limit and a reference solver will be needed once an admin has dealt with the omissions.
  const asItIs = { ...testSet, omissions: undefined };
  const judged: JudgedSolution[] = [];
  for (const { path, source } of ranked) {
    const accepted = judged.find(({ result }) => result.verdict === 'AC');
    // Python is timed only for want of another, since setters time theirs under PyPy.
    const isSlower = featuresOf(source).slowRuntime && accepted && !featuresOf(accepted.source).slowRuntime;
    if (accepted && (!problem.origin?.timeLimitRule || isSlower)) break;
    const onTest = (_: unknown, index: number): void => options.onProgress?.(index + 1, testSet.tests.length);
    judged.push({ path, source, result: await judge.judge(source, asItIs, { ...options, onTest }) });
  }
  return judged;
}

function withNotes(problem: ProblemPackage, added: Note[], removed?: Note['kind']): ProblemPackage {
  const { origin } = problem;
  return {
    ...problem,
    origin: origin && {
      ...origin,
      notes: [...origin.notes.filter(({ kind }) => kind !== removed), ...added],
    },
  };
}

function deriveTimeLimit({ problem, testSet }: BuiltProblem, judged: JudgedSolution[]): BuiltProblem {
  const rule = problem.origin?.timeLimitRule;
  const [slowest] = judged
    .filter(hasPassed)
    .toSorted((first, second) => second.result.timeMs - first.result.timeMs);
  if (!rule || !slowest) return { problem, testSet };
  const wantedMs =
    Math.ceil((slowest.result.timeMs * rule.multiplier) / rule.resolutionMs) * rule.resolutionMs;
  const limits = {
    ...testSet.limits,
    timeLimitMs: Math.min(Math.max(wantedMs, MIN_DERIVED_LIMIT_MS), MAX_TIME_LIMIT_MS),
  };
  const detail = `${slowest.path}: ${slowest.result.timeMs} × ${rule.multiplier}`;
  const note = { kind: 'time-derived', subject: String(limits.timeLimitMs), detail } as const;
  return {
    problem: withNotes({ ...problem, rules: { ...problem.rules, limits } }, [note], 'time-defaulted'),
    testSet: { ...testSet, limits },
  };
}

/** One that could not be judged stays, so that verification says what it lacks. */
function chooseReference(problem: ProblemPackage, judged: JudgedSolution[]): ProblemPackage {
  const withVerdict = (wanted: string): JudgedSolution | undefined =>
    judged.find(({ result }) => result.verdict === wanted);
  const [nearlyFull] = judged
    .filter(({ result }) => result.reason?.kind === 'partial-score')
    .toSorted((first, second) => second.result.score - first.result.score);
  const chosen = withVerdict('AC') ?? nearlyFull ?? withVerdict('JE');
  const notes = (chosen ? [] : judged).map(({ path, result }): Note => ({
    kind: 'no-reference',
    subject: path,
    detail: result.verdict,
  }));
  return withNotes({ ...problem, tools: { ...problem.tools, reference: chosen?.source } }, notes);
}

/** Where the reference solver cannot make them, verification says so. */
async function withDialogues(
  judge: Judge,
  { problem, testSet }: BuiltProblem,
  options: BuildOptions,
): Promise<TestSet> {
  const silent = testSet.tests.filter(({ isExample, dialogue }) => isExample && !dialogue);
  if (testSet.comparison.mode !== 'interactor' || silent.length === 0) return testSet;
  const tools = { reference: problem.tools.reference, validators: [] };
  const checks = await judge.checkTests(silent, tools, testSet, options).catch((error: unknown) => {
    if (error instanceof ProblemError) return [];
    throw error;
  });
  const tests = testSet.tests.map((test) => {
    const check = checks[silent.indexOf(test)];
    return check?.status === 'ready' && check.dialogue ? { ...test, dialogue: check.dialogue } : test;
  });
  return { ...testSet, tests };
}

/**
 * Builds a package's tests, derives a missing time limit, and picks a reference solver that passes.
 * With `onlyToJudge`, nothing is run that a verdict does not depend on. Throws a `ProblemError`.
 */
export async function buildPackage(
  judge: Judge,
  packaged: ProblemPackage,
  { onlyToJudge, ...options }: BuildOptions & { onlyToJudge?: boolean } = {},
): Promise<BuiltProblem> {
  const counts = new Map<Conversion, number>();
  const onConversion = (kind: Conversion): void => void counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const testSet = await judge.buildTestSet(packaged, { ...options, onConversion });
  const notes = Array.from(counts, ([subject, count]): Note => ({
    kind: 'normalised',
    subject,
    detail: String(count),
  }));
  let built = { problem: withNotes(packaged, notes), testSet };
  if (!isTakenOnTrust(packaged) || (onlyToJudge && !packaged.origin?.timeLimitRule)) return built;
  if (packaged.origin?.format !== 'hakam') {
    const judged = await tryAccepted(judge, built, options);
    built = deriveTimeLimit({ ...built, problem: chooseReference(built.problem, judged) }, judged);
  }
  return onlyToJudge ? built : { ...built, testSet: await withDialogues(judge, built, options) };
}

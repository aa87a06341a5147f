import type { BuildOptions, Judge } from '../api.ts';

import { faultOfCheck } from '../problem/build.ts';
import type { KnownSolution } from '../problem/model.ts';
import { ProblemError } from '../problem/problem-error.ts';
import { inspect } from './inspect.ts';
import { suggestTimeLimitMs, type TriedSolution, tryKnownSolution } from './known-solutions.ts';
import {
  type ProblemFinding,
  type RunnableProblem,
  type Verification,
  type VerifiedProblem,
  warningOf,
} from './verification.ts';

export interface VerifyOptions extends BuildOptions {
  /** Those in which the texts should exist. */
  languages: readonly string[];
  /** What the caller's renderer finds in the texts. The judge renders none. */
  markup?: ProblemFinding[];
}

const OBSTACLES: ProblemFinding['kind'][] = [
  'does-not-compile',
  'needs-install',
  'checker-failed',
  'unsupported',
];

function solutionsToTry({ knownSolutions, tools: { reference } }: RunnableProblem): KnownSolution[] {
  const isKnown = knownSolutions.some(
    ({ source, verdict }) => verdict === 'AC' && source.text === reference?.text,
  );
  return reference && !isKnown
    ? [{ path: 'reference', source: reference, verdict: 'AC' }, ...knownSolutions]
    : knownSolutions;
}

async function checkTests(
  judge: Judge,
  { testSet, tools }: RunnableProblem,
  options: BuildOptions,
): Promise<ProblemFinding[]> {
  try {
    const checks = await judge.checkTests(testSet.tests, tools, testSet, options);
    return checks.flatMap((check, index): ProblemFinding[] => {
      if (check.status === 'ready') return [];
      return [{ severity: 'error', ...faultOfCheck(testSet.tests[index]!.name, check) }];
    });
  } catch (error) {
    if (error instanceof ProblemError) return [{ severity: 'error', ...error.fault }];
    throw error;
  }
}

export function toVerification(findings: ProblemFinding[], tried: TriedSolution[] = []): Verification {
  const all = [...findings, ...tried.flatMap((solution) => solution.findings)];
  const errors = all.filter(({ severity }) => severity === 'error');
  const solutions = tried.map(({ report }) => report);
  return {
    hasErrors: errors.length > 0,
    findings: [...errors, ...all.filter(({ severity }) => severity === 'warning')],
    solutions,
    suggestedTimeLimitMs: suggestTimeLimitMs(solutions),
  };
}

async function runPrograms(
  judge: Judge,
  problem: RunnableProblem,
  { onProgress, ...job }: BuildOptions,
): Promise<[ProblemFinding[], TriedSolution[]]> {
  const { tests, omissions } = problem.testSet;
  const solutions = solutionsToTry(problem);
  const total = tests.length * (solutions.length + 1);
  const findings = await checkTests(judge, problem, {
    ...job,
    onProgress: (done) => onProgress?.(done, total),
  });
  const canJudge =
    tests.length > 0 && !omissions?.length && !findings.some(({ kind }) => OBSTACLES.includes(kind));
  const tried: TriedSolution[] = [];
  for (const solution of canJudge ? solutions : []) {
    const { path, source } = solution;
    const { obstacle } = await judge.checkLanguage(source.language);
    if (obstacle) findings.push(warningOf('untried-solution', path, obstacle));
    else tried.push(await tryKnownSolution(judge, solution, problem.testSet, job));
    onProgress?.(tests.length * (tried.length + 1), total);
  }
  return [findings, tried];
}

/** The half of `verifyProblem` that runs programs. The other is `inspect`. */
export async function verifyPrograms(
  judge: Judge,
  problem: RunnableProblem,
  options: BuildOptions,
): Promise<Verification> {
  return toVerification(...(await runPrograms(judge, problem, options)));
}

/** Checks all that a problem claims about itself. Rejects only when it is aborted or the judge fails. */
export async function verifyProblem(
  judge: Judge,
  problem: VerifiedProblem,
  { languages, markup = [], ...options }: VerifyOptions,
): Promise<Verification> {
  const [findings, tried] = await runPrograms(judge, problem, options);
  return toVerification([...inspect(problem, languages), ...markup, ...findings], tried);
}

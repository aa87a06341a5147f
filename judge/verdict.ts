import type { Limits } from './problem/model.ts';
import type { GroupResult, JudgeResult, Reason, TestResult, Verdict } from './result.ts';
import { describeReason } from './describe.ts';
import { FULL_SCORE, totalScore } from './scoring.ts';
import type { RunFacts } from './sandbox/sandbox.ts';

const VERDICT_OF_REASON: Record<Reason['kind'], Verdict> = {
  'compile-error': 'CE',
  'compiler-limit': 'CE',
  mismatch: 'WA',
  'checker-rejected': 'WA',
  'partial-score': 'WA',
  exception: 'RTE',
  'uncalled-function': 'RTE',
  'exit-code': 'RTE',
  signal: 'RTE',
  'cpu-limit': 'TLE',
  'wall-limit': 'TLE',
  'memory-limit': 'MLE',
  'output-limit': 'OLE',
  'judge-error': 'JE',
};

export function verdictOf(reason: Reason | undefined): Verdict {
  return reason ? VERDICT_OF_REASON[reason.kind] : 'AC';
}

/** What a process said of its own end. It can only reword a crash. */
export interface CrashClaims {
  wasRefusedMemory: boolean;
  exception?: Reason & { kind: 'exception' };
  signal?: Pick<Reason & { kind: 'signal' }, 'text' | 'location'>;
}

/** The limit that a run passed, if any. The order of the checks is their precedence. */
export function limitPassed(facts: RunFacts, outputBytes: number, limits: Limits): Reason | undefined {
  if (outputBytes > limits.outputLimitMib * 2 ** 20 || facts.signal === 'SIGXFSZ')
    return { kind: 'output-limit' };
  if (facts.stoppedFor === 'memory' || facts.memoryKib > limits.memoryLimitMib * 1024)
    return { kind: 'memory-limit' };
  if (facts.stoppedFor === 'wall') return { kind: 'wall-limit' };
  if (facts.stoppedFor === 'cpu' || facts.cpuMs > limits.timeLimitMs) return { kind: 'cpu-limit' };
  return undefined;
}

/** Why a run failed that kept to its limits, and did not end with 0. */
export function crashOf(facts: RunFacts, { wasRefusedMemory, exception, signal }: CrashClaims): Reason {
  if (wasRefusedMemory) return { kind: 'memory-limit' };
  if (facts.exitCode === undefined)
    return { kind: 'signal', signal: facts.signal ?? 'an unknown signal', ...signal };
  return exception ?? { kind: 'exit-code', exitCode: facts.exitCode };
}

/** The first failed test decides, unless an `obstacle` stopped the judging or the judge failed on a later test. */
export function summarize(
  { tests, groups }: { tests: TestResult[]; groups?: GroupResult[] },
  sourceBytes: number,
  obstacle?: Reason,
): JudgeResult {
  const failed = tests.find((test) => test.verdict === 'JE') ?? tests.find((test) => test.verdict !== 'AC');
  const isShort = !failed && groups?.some(({ verdict }) => verdict === 'WA');
  const reason = obstacle ?? (isShort ? { kind: 'partial-score' } : undefined);
  let message = tests.length === 1 ? 'The test passed.' : `All ${tests.length} tests passed.`;
  if (failed?.reason) message = `Test ${failed.name}: ${describeReason(failed.reason)}`;
  if (reason) message = describeReason(reason);
  const verdict = verdictOf(reason ?? failed?.reason);
  const isScored = groups !== undefined && verdict !== 'CE' && verdict !== 'JE';
  const plainScore = verdict === 'AC' ? FULL_SCORE : 0;
  return {
    verdict,
    score: isScored ? totalScore(groups) : plainScore,
    timeMs: Math.max(0, ...tests.map((test) => test.timeMs)),
    memoryKib: Math.max(0, ...tests.map((test) => test.memoryKib)),
    sourceBytes,
    message,
    ...(reason && { reason }),
    tests,
    ...(isScored && { groups }),
  };
}

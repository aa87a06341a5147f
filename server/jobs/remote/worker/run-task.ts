import type { CustomRunResult, FileRef, Judge, JudgeResult, TestResult } from '../../../../judge/index.ts';
import type { Progress, Task } from '../protocol.ts';
import { JobRejectedError } from './errors.ts';
import type { FileCache } from './file-cache.ts';

/** Pages ask no more often than this, and a quick submission ends with no report at all. */
const PROGRESS_INTERVAL_MS = 400;

/** Every file named anywhere in a value, so that a new kind of file in a test set needs no change here. */
export function findFiles(value: unknown): FileRef[] {
  if (typeof value !== 'object' || value === null) return [];
  const { hash, bytes } = value as Partial<FileRef>;
  if (typeof hash === 'string' && typeof bytes === 'number' && /^[\da-f]{64}$/.test(hash))
    return [{ hash, bytes }];
  return Object.values(value).flatMap(findFiles);
}

interface Dependencies {
  judge: Judge;
  cache: FileCache;
  signal: AbortSignal;
  report: (progress: Progress) => void;
}

async function judgeTask(
  task: Task,
  { judge, signal, report }: Dependencies,
): Promise<JudgeResult | CustomRunResult> {
  const options = { ...task.options, signal };
  if ('customRun' in task) return judge.customRun(task.customRun, options);
  const unreported: TestResult[] = [];
  let from = 0;
  const timer = setInterval(() => {
    const tests = unreported.splice(0);
    if (tests.length > 0) report({ from, tests });
    from += tests.length;
  }, PROGRESS_INTERVAL_MS);
  return judge
    .judge(task.source, task.testSet, { ...options, onTest: (test) => unreported.push(test) })
    .finally(() => clearInterval(timer));
}

/**
 * As on the site, a lost file is a `JE` only for a solution that gets as far as needing it. Any other failure to
 * judge may be this machine's own, such as a missing compiler, so it is no verdict.
 */
export function runTask(task: Task, use: Dependencies): Promise<JudgeResult | CustomRunResult> {
  return use.cache.during(findFiles(task), async ([fault]) => {
    const result = await judgeTask(task, use);
    if (result.reason?.kind !== 'judge-error') return result;
    if (!fault) throw new JobRejectedError(result.reason.text);
    return { ...result, reason: { ...result.reason, text: fault } };
  });
}

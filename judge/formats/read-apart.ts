import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-path.ts';
import { listLooseTests } from '../problem/loose-tests.ts';
import type { ProblemPackage } from '../problem/model.ts';
import type { TestListing } from '../problem/pair-tests.ts';
import { ProblemError, type ProblemFault } from '../problem/problem-error.ts';

const MAX_HEAP_MIB = 1024;
/** So few are listed sooner than a thread starts. */
const FEW_FILES = 500;

export interface ReadTask {
  reader: 'package' | 'tests';
  directory: string;
}
export type ReadOutcome<Value> = { value: Value } | { fault: ProblemFault };

async function readApart<Value>(task: ReadTask, signal?: AbortSignal): Promise<Value> {
  const worker = new Worker(packagePath('dist/judge/formats/read-thread.js'), {
    workerData: task,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MIB },
  });
  try {
    const [outcome] = (await once(worker, 'message', { signal })) as [ReadOutcome<Value>];
    if ('value' in outcome) return outcome.value;
    throw new ProblemError(outcome.fault.kind, outcome.fault.subject, outcome.fault.detail);
  } finally {
    await worker.terminate();
  }
}

/** As `readPackage`, in a thread of its own, so that a server goes on answering and can cancel it. */
export function readPackageApart(directory: string, signal?: AbortSignal): Promise<ProblemPackage> {
  return readApart({ reader: 'package', directory }, signal);
}

/** The same for `listLooseTests`. */
export async function listLooseTestsApart(directory: string, signal?: AbortSignal): Promise<TestListing> {
  const { length } = await readdir(directory, { recursive: true, withFileTypes: true });
  return length <= FEW_FILES ? listLooseTests(directory) : readApart({ reader: 'tests', directory }, signal);
}

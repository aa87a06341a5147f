import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../package-path.ts';
import type { ProblemPackage } from '../problem/model.ts';
import { ProblemError, type ProblemFault } from '../problem/problem-error.ts';

const MAX_HEAP_MIB = 1024;

export type ReadOutcome = { problem: ProblemPackage } | { fault: ProblemFault };

/** As `readPackage`, in a thread of its own, so that a server goes on answering and can cancel it. */
export async function readPackageApart(directory: string, signal?: AbortSignal): Promise<ProblemPackage> {
  const worker = new Worker(packagePath('dist/judge/formats/read-thread.js'), {
    workerData: directory,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MIB },
  });
  try {
    const [outcome] = (await once(worker, 'message', { signal })) as [ReadOutcome];
    if ('problem' in outcome) return outcome.problem;
    throw new ProblemError(outcome.fault.kind, outcome.fault.subject, outcome.fault.detail);
  } finally {
    await worker.terminate();
  }
}

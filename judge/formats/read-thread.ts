// The entry of the thread that `readPackageApart` starts.
import { parentPort, workerData } from 'node:worker_threads';
import { readPackage } from '../problem/packages.ts';
import { ProblemError } from '../problem/problem-error.ts';
import type { ReadOutcome } from './read-apart.ts';

const outcome = await readPackage(workerData as string).then(
  (problem): ReadOutcome => ({ problem }),
  (error: unknown): ReadOutcome => {
    if (error instanceof ProblemError) return { fault: error.fault };
    throw error;
  },
);
parentPort!.postMessage(outcome);

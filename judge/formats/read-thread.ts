// The entry of the thread that `read-apart.ts` starts.
import { parentPort, workerData } from 'node:worker_threads';
import { listLooseTests } from '../problem/loose-tests.ts';
import { readPackage } from '../problem/packages.ts';
import { ProblemError } from '../problem/problem-error.ts';
import type { ReadOutcome, ReadTask } from './read-apart.ts';

async function read({ reader, directory }: ReadTask): Promise<ReadOutcome<unknown>> {
  try {
    return { value: reader === 'tests' ? listLooseTests(directory) : await readPackage(directory) };
  } catch (error) {
    if (error instanceof ProblemError) return { fault: error.fault };
    throw error;
  }
}

parentPort!.postMessage(await read(workerData as ReadTask));

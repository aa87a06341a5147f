import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packagePath } from '../../judge/index.ts';

interface ThreadLimits {
  timeMs: number;
  heapMib: number;
  signal?: AbortSignal;
}

/**
 * Runs a built script in a thread of its own, for work whose cost a user's input decides. It gives the script's first
 * message, or nothing if a limit or the signal stopped it.
 */
export async function inThread<Reply>(
  script: string,
  workerData: unknown,
  limits: ThreadLimits,
): Promise<Reply | undefined> {
  const worker = new Worker(packagePath(script), {
    workerData,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: limits.heapMib },
  });
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), limits.timeMs);
  limits.signal?.addEventListener('abort', () => abort.abort());
  try {
    const [reply] = (await once(worker, 'message', { signal: abort.signal })) as [Reply];
    return reply;
  } catch (error) {
    if (abort.signal.aborted || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY')
      return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    await worker.terminate();
  }
}

import { setTimeout as sleep } from 'node:timers/promises';

/** Calls `work`, which must not reject, with a pause between calls, until the signal aborts. */
export async function repeat(pauseMs: number, signal: AbortSignal, work: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    await work();
    await sleep(pauseMs, undefined, { signal }).catch(() => {});
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { TICK_MS } from './protocol.ts';

/** Calls `tick`, which must not reject, with a pause between calls, until the signal aborts. */
export async function keepTicking(signal: AbortSignal, tick: () => Promise<void>): Promise<void> {
  while (!signal.aborted) {
    await tick();
    await sleep(TICK_MS, undefined, { signal }).catch(() => {});
  }
}

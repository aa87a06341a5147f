// Long work on the main thread is cut into slices, between which other requests are answered.
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';

export const SLICE_MS = 10;

/** Work that may be paused at each `yield`. */
export type Steps<Result = void> = Generator<void, Result>;

const inTurn = pLimit(1);

/** Lets one caller through in each turn of the event loop, so that many slices never add up to a stall. */
export function nextSlice(): Promise<void> {
  return inTurn(() => nextTurn());
}

/** Takes at least one step, and stops at the end or when the time is up. */
export function advance<Result>(steps: Steps<Result>, limitMs = SLICE_MS): IteratorResult<void, Result> {
  const endMs = performance.now() + limitMs;
  for (;;) {
    const step = steps.next();
    if (step.done || performance.now() >= endMs) return step;
  }
}

export function runAtOnce<Result>(steps: Steps<Result>): Result {
  return advance(steps, Infinity).value as Result;
}

export async function runInSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (;;) {
    await nextSlice();
    const step = advance(steps);
    if (step.done) return step.value;
  }
}

/** Gathers items that take time to make, a slice's worth at a time. */
export async function* inBatches<Item>(items: Iterable<Item>): AsyncGenerator<Item[]> {
  let batch: Item[] = [];
  await nextSlice();
  // The reader of a batch needs time too.
  let endMs = performance.now() + SLICE_MS / 2;
  for (const item of items) {
    batch.push(item);
    if (performance.now() < endMs) continue;
    yield batch;
    await nextSlice();
    [batch, endMs] = [[], performance.now() + SLICE_MS / 2];
  }
  yield batch;
}

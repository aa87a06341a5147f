import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { TimeShares } from '../../judge/pool/time-shares.ts';

beforeEach(() => void vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => void vi.useRealTimers());

/** One thread, for `totalMs`. Returns the time that each owner got, given how long its batches take. */
function serve(shares: TimeShares, batchMs: Record<string, number>, totalMs: number) {
  const gotMs: Record<string, number> = {};
  for (const endMs = performance.now() + totalMs; performance.now() < endMs;) {
    const usedMs = (owner: string) => shares.usedMs(owner, performance.now());
    const owner = Object.keys(batchMs).sort((a, b) => usedMs(a) - usedMs(b))[0]!;
    const end = shares.begin(owner);
    vi.advanceTimersByTime(batchMs[owner]!);
    end();
    gotMs[owner] = (gotMs[owner] ?? 0) + batchMs[owner]!;
  }
  return gotMs;
}

it('gives quick batches as much time as slow ones', () => {
  expect(serve(new TimeShares(), { slow: 1000, quick: 50 }, 10_000)).toEqual({ slow: 5000, quick: 5000 });
});

it('lets nobody save up time while away', () => {
  const shares = new TimeShares();
  serve(shares, { early: 50 }, 60_000);
  expect(serve(shares, { early: 50, late: 50 }, 1000)).toEqual({ early: 500, late: 500 });
});

it('counts a batch that is still running, so that a free thread goes to another owner', () => {
  const shares = new TimeShares();
  shares.begin('first');
  expect(shares.usedMs('first', performance.now())).toBeGreaterThan(
    shares.usedMs('second', performance.now()),
  );
});

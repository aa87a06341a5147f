import { Refusal, type User } from '../platform/index.ts';
import type { Uses } from './wiring.ts';

/** Bounds what waits for the judge, of one user and of all: submissions and runs together. */
export class UnjudgedLimit {
  /** By user id. A run lasts no longer than its request, so it needs no row. */
  readonly #runCounts = new Map<number, number>();
  #runCount = 0;

  constructor(private readonly use: Uses<'attempts' | 'submissions' | 'settings'>) {}

  requireRoom({ id }: User): void {
    const { attempts, submissions, settings } = this.use;
    const { unjudgedLimit: limit, queueLimit } = settings;
    if (submissions.countUnjudged(id) + (this.#runCounts.get(id) ?? 0) >= limit) {
      throw new Refusal('too-many', ['submit.too-many', { limit }], { retryAfterSeconds: 5 });
    }
    if (attempts.countQueued() + this.#runCount >= queueLimit) {
      throw new Refusal('busy', ['queue.full', { limit: queueLimit }], { retryAfterSeconds: 30 });
    }
  }

  /** Holds one of the user's places for as long as `run` takes. */
  async during<Result>(user: User, run: () => Promise<Result>): Promise<Result> {
    this.requireRoom(user);
    this.#count(user, 1);
    try {
      return await run();
    } finally {
      this.#count(user, -1);
    }
  }

  #count({ id }: User, change: number): void {
    this.#runCount += change;
    const count = (this.#runCounts.get(id) ?? 0) + change;
    if (count > 0) this.#runCounts.set(id, count);
    else this.#runCounts.delete(id);
  }
}

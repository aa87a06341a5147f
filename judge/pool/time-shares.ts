/**
 * How much of the threads' time each owner has had. The one with the least goes next, so a slow test is paid for
 * with a longer wait. Time away earns nothing: an owner who comes back starts level with those being served.
 */
export class TimeShares {
  readonly #usedMs = new Map<string, number>();
  readonly #running = new Set<{ owner: string; startedMs: number }>();
  #levelMs = 0;

  usedMs(owner: string, nowMs: number): number {
    let usedMs = this.#settledMs(owner);
    for (const batch of this.#running) if (batch.owner === owner) usedMs += nowMs - batch.startedMs + 1;
    return usedMs;
  }

  /** Call it for the owner that has had the least. It returns the function to call when the batch ends. */
  begin(owner: string): () => void {
    this.#levelMs = this.#settledMs(owner);
    for (const [other, usedMs] of this.#usedMs) if (usedMs <= this.#levelMs) this.#usedMs.delete(other);
    const batch = { owner, startedMs: performance.now() };
    this.#running.add(batch);
    return () => {
      this.#running.delete(batch);
      this.#usedMs.set(owner, this.#settledMs(owner) + performance.now() - batch.startedMs);
    };
  }

  #settledMs(owner: string): number {
    return this.#usedMs.get(owner) ?? this.#levelMs;
  }
}

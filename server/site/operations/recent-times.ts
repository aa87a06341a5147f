import type { Judged } from '../../submissions/index.ts';

const WINDOW_MS = 15 * 60_000;

export interface Spread {
  medianMs: number;
  p95Ms: number;
  longestMs: number;
}

export interface RecentSummary {
  count: number;
  wait: Spread;
  judging: Spread;
}

function spreadOf(values: number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const at = (share: number): number => sorted[Math.ceil(share * sorted.length) - 1] ?? 0;
  return { medianMs: at(0.5), p95Ms: at(0.95), longestMs: at(1) };
}

/** How long the submissions of the last quarter of an hour took. */
export class RecentTimes {
  /** Oldest first. */
  readonly #samples: { at: number; waitMs: number; judgingMs: number }[] = [];

  add({ waitMs, judgingMs }: Judged): void {
    this.#forgetOld();
    this.#samples.push({ at: Date.now(), waitMs, judgingMs });
  }

  summarize(): RecentSummary {
    this.#forgetOld();
    return {
      count: this.#samples.length,
      wait: spreadOf(this.#samples.map(({ waitMs }) => waitMs)),
      judging: spreadOf(this.#samples.map(({ judgingMs }) => judgingMs)),
    };
  }

  #forgetOld(): void {
    while ((this.#samples[0]?.at ?? Infinity) < Date.now() - WINDOW_MS) this.#samples.shift();
  }
}

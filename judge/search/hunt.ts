import type { Rung } from './ladder.ts';
import type { Attempt, Failure, Prober } from './prober.ts';

const FIRST_SHARE_MS = 100;
const MAX_WAVE = 32;

/**
 * Climbs the ladder again and again, and gives each size twice the time of the climb before. So a small
 * input comes first, and a size that is slow to try cannot take the whole budget.
 */
export async function hunt(prober: Prober, ladder: Rung[], attempt: Attempt): Promise<Failure | undefined> {
  const isWorthGoingOn = (): boolean =>
    prober.hasTime(attempt.untilMs) && ladder.some((rung) => !rung.isUsedUp);
  for (let shareMs = FIRST_SHARE_MS; isWorthGoingOn(); shareMs *= 2) {
    for (const rung of ladder) {
      while (prober.hasTime(attempt.untilMs) && rung.triesWithin(shareMs) > 0) {
        const length = Math.min(MAX_WAVE, rung.triesWithin(shareMs));
        const wave = Array.from({ length }, () => ({ recipe: rung.nextRecipe() }));
        const failure = await prober.first(wave, { ...attempt, onProbe: (probe) => rung.record(probe) });
        if (failure) return failure;
      }
    }
  }
  return undefined;
}

import type { Program } from '../languages/language.ts';
import { featuresOf } from '../languages/index.ts';
import type { Limits } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import { cpuCutoffMs, type RunFacts } from '../sandbox/sandbox.ts';

/** Timing noise only ever adds, so the quickest of a few runs is the fairest. */
const MAX_RUNS_AFTER_NARROW_MISS = 3;

/** Decides whether a program runs again on one test, so that neither noise nor garbage fails it. */
export class Reruns {
  /** For the next run. */
  isFrugal = false;
  #narrowMisses = 0;

  constructor(
    private readonly program: Program,
    private readonly limits: Limits,
  ) {}

  isNeededAfter({ stoppedFor, cpuMs }: RunFacts, failure: Reason | undefined): boolean {
    if (failure?.kind === 'memory-limit' && !this.isFrugal && featuresOf(this.program).node)
      return (this.isFrugal = true);
    const isNarrowMiss = failure?.kind === 'cpu-limit' && !stoppedFor && cpuMs <= cpuCutoffMs(this.limits);
    return isNarrowMiss && ++this.#narrowMisses < MAX_RUNS_AFTER_NARROW_MISS;
  }
}

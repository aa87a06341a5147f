import { limitsFor } from '../problem/model.ts';
import type { Pool } from '../pool/pool.ts';
import type { Counterexample, SearchOptions, SearchProgress } from './api.ts';
import type { Candidate, Recipe } from './candidate.ts';
import { isWanted, type Probe, type ProbePlan, type Rig, type Solved } from './probe.ts';

const DEFAULT_PREVIEW_BYTES = 16 * 1024;
const MAX_SHARED_BYTES = 4 * 1024;
const MAX_SHARED_INPUTS = 2000;

/** An input that the solution did not pass. */
export interface Failure extends Solved {
  outcome: 'failed' | 'slow';
  /** Makes this very input again. */
  candidate: Candidate;
  spentMs: number;
}

export interface Attempt extends Pick<ProbePlan, 'wanted' | 'below'> {
  /** For the solution and for a generator. */
  timeLimitMs?: number;
  /** When the search has spent this much, the attempt ends. */
  untilMs?: number;
  onProbe?: (probe: Probe, index: number) => void;
}

/** Small generated inputs with their answers, by recipe, so that the next solution costs one run for each. */
export type SharedInputs = Map<string, { text: string; answer: string; referenceMs: number }>;

/** Tries inputs on one solution in the pool, and keeps the count and the budget. */
export class Prober {
  readonly budgetMs: number;
  readonly progress: SearchProgress = { stage: 'trying', tried: 0, spentMs: 0 };
  readonly #pool: Pool;
  readonly #rig: Rig;
  readonly #options: SearchOptions;
  readonly #shared: SharedInputs;
  readonly #known = new Set<string>();

  constructor(pool: Pool, rig: Rig, shared: SharedInputs, options: SearchOptions & { budgetMs: number }) {
    this.budgetMs = options.budgetMs;
    this.#pool = pool;
    this.#rig = rig;
    this.#shared = shared;
    this.#options = options;
  }

  get threads(): number {
    return this.#pool.threads;
  }

  hasTime(untilMs = Infinity): boolean {
    return this.progress.spentMs < Math.min(untilMs, this.budgetMs);
  }

  report(change: Partial<SearchProgress>): void {
    Object.assign(this.progress, change);
    this.#options.onProgress?.({ ...this.progress });
  }

  /** The first of the candidates with the wanted outcome. Threads try several at once. */
  async first(candidates: Candidate[], attempt: Attempt): Promise<Failure | undefined> {
    if (!this.hasTime(attempt.untilMs)) return undefined;
    const { priority, owner, signal } = this.#options;
    const outOfTime = new AbortController();
    const plan = this.#planOf(attempt);
    let failure: Failure | undefined;
    const onResult = (given: Probe, index: number): void => {
      const candidate = candidates[index]!;
      const probe = this.#record(candidate, given);
      attempt.onProbe?.(probe, index);
      if (isWanted(probe, plan)) failure = { ...probe, candidate } as Failure;
      else if (!this.hasTime(attempt.untilMs)) outOfTime.abort();
    };
    const either = AbortSignal.any([outOfTime.signal, ...(signal ? [signal] : [])]);
    const items = candidates.map((each) => ('recipe' in each && this.#sharedOf(each.recipe)) || each);
    await this.#pool
      .runSeries('probe', plan, items, { priority, owner, signal: either, onResult })
      .catch((error: unknown) => {
        if (error !== outOfTime.signal.reason) throw error;
      });
    signal?.throwIfAborted();
    return failure;
  }

  confirm({ text, candidate }: Failure): Promise<Counterexample | undefined> {
    const {
      keepsFile = false,
      previewBytes = DEFAULT_PREVIEW_BYTES,
      priority,
      owner,
      signal,
    } = this.#options;
    this.report({ stage: 'confirming' });
    const plan = { ...this.#rig, keepsFile, previewBytes };
    const fresh = text === undefined ? candidate : { text };
    return this.#pool.runOne('confirm', plan, fresh, { priority, owner, signal });
  }

  #planOf({ wanted, below, timeLimitMs = Infinity }: Attempt): ProbePlan {
    const { entry, generators } = this.#rig;
    return {
      ...this.#rig,
      generators: { ...generators, timeLimitMs: Math.min(generators.timeLimitMs, timeLimitMs) },
      timeLimitMs: Math.min(limitsFor(entry.rules, entry.program.language).timeLimitMs, timeLimitMs),
      wanted,
      below: below && { bytes: below.bytes, text: below.text },
      known: this.#known,
    };
  }

  #sharedOf(recipe: Recipe): ReturnType<SharedInputs['get']> {
    return recipe.draws ? undefined : this.#shared.get(JSON.stringify(recipe));
  }

  #record(candidate: Candidate, given: Probe): Probe {
    // Two threads, or two items of one batch, may have made the same input.
    const isRepeat = 'digest' in given && given.outcome === 'passed' && this.#known.has(given.digest);
    const probe: Probe = isRepeat ? { outcome: 'known', spentMs: given.spentMs } : given;
    if ('digest' in probe) {
      if (probe.digest) this.#known.add(probe.digest);
      if ('recipe' in candidate) this.#share(candidate.recipe, probe);
    }
    const { tried, spentMs } = this.progress;
    this.report({ tried: tried + Number('digest' in probe), spentMs: spentMs + probe.spentMs });
    return probe;
  }

  #share(recipe: Recipe, solved: Solved): void {
    const earlier = this.#sharedOf(recipe);
    if (earlier) solved.referenceMs = earlier.referenceMs;
    const { text, answer, referenceMs } = solved;
    if (recipe.draws || text === undefined || answer === undefined) return;
    if (text.length + answer.length <= MAX_SHARED_BYTES && this.#shared.size < MAX_SHARED_INPUTS)
      this.#shared.set(JSON.stringify(recipe), { text, answer, referenceMs });
  }
}

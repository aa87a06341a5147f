import type { SearchedProblem, Timing } from './api.ts';
import type { Recipe } from './candidate.ts';
import type { Probe } from './probe.ts';

/** Far above the seeds that people give tests, and still within a generator's own 32-bit arithmetic. */
const FIRST_SEED = 1_000_000_000;
const SEED_RANGE = 1_000_000_000;
const SEEDS_A_RUNG = 100_003;
/** Up to this size, each step adds half. Past it, a fault seldom depends on the exact size. */
const FINE_UNTIL = 30;
/** Limits and overflows show only at the largest size, so it gets more time. */
const TOP_WEIGHT = 4;
/** A size is used up after this many tries in a row, beyond its number of inputs, gave nothing new. */
const PATIENCE = 12;
const MAX_BYTES_OF_FEW_NUMBERS = 100;

export function sizesBetween(minSize: number, maxSize: number): number[] {
  const sizes: number[] = [];
  for (let size = minSize; size < maxSize;) {
    sizes.push(size);
    size = size < FINE_UNTIL ? Math.max(size + 1, Math.floor(size * 1.5)) : size * 3;
  }
  return [...sizes, maxSize];
}

/** One size of one generator, with what it has cost and shown so far. */
export class Rung {
  readonly generator: string;
  readonly size: number;
  readonly isTop: boolean;
  slowest?: Timing;
  readonly #argumentSets: string[][];
  readonly #usedSeeds: Set<number>;
  #seed: number;
  #recipes = 0;
  #tries = 0;
  #newInputs = 0;
  #dryTries = 0;
  #spentMs = 0;

  constructor(problem: SearchedProblem, generator: string, size: number, firstSeed: number) {
    const { generators, generatorRuns, usedSeeds = [] } = problem;
    const own = generatorRuns.filter((run) => run.generator === generator).map(({ args }) => args);
    this.generator = generator;
    this.size = size;
    this.isTop = size === generators[generator]!.maxSize;
    // A generator that no test runs without arguments may need them.
    const sets = new Map((own.length > 0 ? own : [[]]).map((args) => [args.join('\0'), args]));
    this.#argumentSets = [...sets.values()].sort((a, b) => a.length - b.length);
    this.#usedSeeds = new Set([...usedSeeds, ...generatorRuns.map(({ seed }) => seed)]);
    this.#seed = firstSeed;
  }

  get isUsedUp(): boolean {
    return this.#dryTries >= PATIENCE + this.#newInputs;
  }

  /** How many more tries fit into a share of time. Until one has been timed, each might be slow. */
  triesWithin(shareMs: number): number {
    const leftMs = shareMs * (this.isTop ? TOP_WEIGHT : 1) - this.#spentMs;
    if (leftMs <= 0 || this.isUsedUp) return 0;
    return this.#tries === 0 ? 1 : Math.ceil(leftMs / (this.#spentMs / this.#tries));
  }

  nextRecipe(): Recipe {
    const { generator, size } = this;
    let seed: number;
    do seed = FIRST_SEED + (this.#seed++ % SEED_RANGE);
    while (this.#usedSeeds.has(seed));
    return { generator, size, seed, args: this.#argumentSets[this.#recipes++ % this.#argumentSets.length]! };
  }

  /** With the fewest arguments, which leaves the most to chance. */
  plainRecipe(): Recipe {
    return { ...this.nextRecipe(), args: this.#argumentSets[0]! };
  }

  record(probe: Probe): void {
    this.#tries++;
    this.#spentMs += probe.spentMs;
    this.#dryTries = 'digest' in probe ? 0 : this.#dryTries + 1;
    if (!('digest' in probe)) return;
    this.#newInputs++;
    const { bytes, timeMs, referenceMs, outcome } = probe;
    if (outcome === 'slow' || (!this.slowest?.isOverLimit && timeMs > (this.slowest?.timeMs ?? -1)))
      this.slowest = { size: this.size, bytes, timeMs, referenceMs, isOverLimit: outcome === 'slow' };
  }
}

/** Every generator's sizes, smallest first. */
export function buildLadder(problem: SearchedProblem, seed: number): Rung[] {
  return Object.entries(problem.generators)
    .flatMap(([generator, { minSize, maxSize }]) =>
      sizesBetween(minSize, maxSize).map((size) => ({ generator, size })),
    )
    .sort((a, b) => a.size - b.size)
    .map(({ generator, size }, index) => new Rung(problem, generator, size, seed + index * SEEDS_A_RUNG));
}

/** Those of the generator that gave the solution the most work. */
export function timingsOf(ladder: Rung[]): Timing[] {
  const timeOf = ({ slowest }: Rung): number =>
    slowest?.isOverLimit ? Number.MAX_VALUE : (slowest?.timeMs ?? 0);
  const hardest = ladder.reduce((most, rung) => (timeOf(rung) > timeOf(most) ? rung : most));
  return ladder.flatMap(({ generator, slowest }) => (generator === hardest.generator && slowest) || []);
}

/** Where the input is a few numbers, their size sets the work and the input's length says nothing. */
export function sizeMeasureOf(timings: Timing[]): 'bytes' | 'size' {
  return timings.some(({ bytes }) => bytes > MAX_BYTES_OF_FEW_NUMBERS) ? 'bytes' : 'size';
}

import { Piscina } from 'piscina';
import type { JobOptions } from '../api.ts';
import { DEFAULT_LIMITS, type Limits } from '../problem/model.ts';
import type { ReadyRules } from '../steps/context.ts';
import { packagePath } from '../package-path.ts';
import type { ItemOf, ResultOf, SharedOf, StepName } from '../steps/steps.ts';
import type { BatchResult, WorkerSettings } from './batch.ts';
import { freeMemoryMib, reservedMib } from './memory-budget.ts';

import { Series } from './series.ts';
import { TimeShares } from './time-shares.ts';

const IDLE_TIMEOUT_MS = 60_000;

interface Job {
  series: Series;
  priority: number;
  owner: string;
  shares: TimeShares;
  /** The memory that one of its batches may take. */
  reservedMib: number;
  settle(error?: unknown): void;
}

/** A problem's own programs may take more than this, but its author has run them, and they seldom do. */
function limitsOf(shared: SharedOf<StepName>): Limits {
  const { rules, entry } = (shared ?? {}) as { rules?: ReadyRules; entry?: { rules: ReadyRules } };
  return (rules ?? entry?.rules)?.limits ?? DEFAULT_LIMITS;
}

export interface SeriesOptions<Name extends StepName> extends JobOptions {
  onResult?: (result: ResultOf<Name>, index: number) => void;
}

/**
 * Hands short batches of work to a fixed set of threads: by priority, and then equal time to each owner.
 * A batch waits while the host lacks the memory for it beside those that run, but one always runs.
 */
export class Pool {
  readonly threads: number;
  readonly #piscina: Piscina;
  readonly #jobs = new Set<Job>();
  readonly #running = new Set<Promise<void>>();
  /** By priority. */
  readonly #shares = new Map<number, TimeShares>();
  #closed?: Promise<void>;
  #reservedMib = 0;

  constructor(
    threads: number,
    readonly settings: WorkerSettings,
    private readonly readFreeMib = freeMemoryMib,
    { isOnDemand = false } = {},
  ) {
    this.threads = threads;
    this.#piscina = new Piscina({
      filename: packagePath('dist/runtime/pool-worker.js'),
      workerData: settings,
      // A fork server dies with the thread that started it, so threads that run tests are never retired.
      minThreads: isOnDemand ? 0 : threads,
      idleTimeout: isOnDemand ? IDLE_TIMEOUT_MS : 0,
      maxThreads: threads,
      // An idle thread must still notice that its fork server has died.
      atomics: 'disabled',
      // Left to itself, V8 slowly grows each thread's nursery to 48 MiB, for garbage that needs a tenth of that.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
      recordTiming: false,
      execArgv: [],
    });
    // A thread that dies while idle is replaced, and one that dies at work fails its batch.
    this.#piscina.on('error', () => undefined);
  }

  /** A pool of the same size, whose threads start when they are needed and end when they are idle. */
  openSibling(): Pool {
    return new Pool(this.threads, this.settings, this.readFreeMib, { isOnDemand: true });
  }

  get isClosed(): boolean {
    return this.#closed !== undefined;
  }

  /** The threads themselves, for tests that kill one. */
  get workers(): Piscina['threads'] {
    return this.#piscina.threads;
  }

  async runSeries<Name extends StepName>(
    step: Name,
    shared: SharedOf<Name>,
    items: ItemOf<Name>[],
    { priority = 0, owner = '', signal, onResult }: SeriesOptions<Name> = {},
  ): Promise<ResultOf<Name>[]> {
    signal?.throwIfAborted();
    if (this.isClosed) throw new Error('The judge is closed');
    const series = new Series(step, shared, items, (result, index) =>
      onResult?.(result as ResultOf<Name>, index),
    );
    const shares = this.#shares.get(priority) ?? new TimeShares();
    this.#shares.set(priority, shares);
    await new Promise<void>((resolve, reject) => {
      const abort = (): void => job.settle(signal?.reason);
      const job: Job = {
        series,
        priority,
        owner,
        shares,
        reservedMib: reservedMib(limitsOf(shared)),
        settle: (error) => {
          signal?.removeEventListener('abort', abort);
          this.#remove(job);
          if (error === undefined) resolve();
          else reject(error);
        },
      };
      if (series.isDone) return resolve();
      signal?.addEventListener('abort', abort);
      this.#jobs.add(job);
      this.#dispatch();
    });
    return series.results as ResultOf<Name>[];
  }

  async runOne<Name extends StepName>(
    step: Name,
    shared: SharedOf<Name>,
    item: ItemOf<Name>,
    options?: JobOptions,
  ): Promise<ResultOf<Name>> {
    const [result] = await this.runSeries(step, shared, [item], options);
    return result as ResultOf<Name>;
  }

  close(): Promise<void> {
    this.#closed ??= Promise.all(this.#running).then(() => this.#piscina.destroy());
    for (const job of this.#jobs) job.settle(new Error('The judge is closed'));
    return this.#closed;
  }

  #remove(job: Job): void {
    job.series.endAt(0);
    this.#jobs.delete(job);
  }

  #nextJob(): Job | undefined {
    const nowMs = performance.now();
    const usedMs = (job: Job): number => job.shares.usedMs(job.owner, nowMs);
    let next: Job | undefined;
    for (const job of this.#jobs) {
      if (!job.series.hasWork) continue;
      if (!next || (job.priority - next.priority || usedMs(job) - usedMs(next)) < 0) next = job;
    }
    return next;
  }

  #dispatch(): void {
    while (this.#running.size < this.threads) {
      const job = this.#nextJob();
      if (!job) return;
      // Later jobs wait too, or small ones could keep a large one out for ever.
      if (this.#running.size > 0 && this.#reservedMib + job.reservedMib > this.readFreeMib()) return;
      this.#reservedMib += job.reservedMib;
      const running = this.#runBatch(job).then(() => {
        this.#reservedMib -= job.reservedMib;
        this.#running.delete(running);
        // Callers first get to follow up a finished job, or a waiting one of lower priority would slip in.
        setImmediate(() => this.#dispatch());
      });
      this.#running.add(running);
    }
  }

  async #runBatch(job: Job): Promise<void> {
    const { series } = job;
    // In a rush every thread has a job of its own, and small batches would only cost messages.
    const peers = [...this.#jobs].filter(({ priority }) => priority === job.priority);
    const batch = series.takeBatch(Math.ceil(this.threads / peers.length));
    try {
      await this.#piscina
        .run(batch)
        .finally(job.shares.begin(job.owner))
        .then(
          (finished: BatchResult) => series.finishBatch(batch, finished),
          (error: unknown) => series.failBatch(batch, error),
        );
      if (series.isDone) job.settle();
    } catch (error) {
      job.settle(error);
    }
  }
}

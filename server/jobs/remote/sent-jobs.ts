import type { JudgeOptions } from '../../../judge/index.ts';
import { type Progress, SILENT_TICKS } from './protocol.ts';
import { WorkLost } from './work-lost.ts';

/** A pause before a job that was handed back is sent again, so that a fault cannot make a tight loop. */
const TICKS_AFTER_FAILURE = 2;

interface Sent {
  ticksLeft: number;
  hasFailed: boolean;
  refusal?: string;
  testCount: number;
  onTest: JudgeOptions['onTest'];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The jobs whose results the site waits for. News of any other job is late, and is ignored. */
export class SentJobs {
  readonly #jobs = new Map<string, Sent>();

  get ids(): string[] {
    return [...this.#jobs.keys()];
  }

  async expect(id: string, { signal, onTest }: JudgeOptions): Promise<unknown> {
    const abort = (): void => this.#jobs.get(id)?.reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        this.#jobs.set(id, {
          ticksLeft: SILENT_TICKS,
          hasFailed: false,
          testCount: 0,
          onTest,
          resolve,
          reject,
        });
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      this.#jobs.delete(id);
    }
  }

  /** It waits in Redis for a worker, or a worker has it. */
  sight(id: string): void {
    const job = this.#jobs.get(id);
    if (job && !job.hasFailed) job.ticksLeft = SILENT_TICKS;
  }

  /** Passes each test on once and in order, whatever is repeated or missed. */
  advance(id: string, { from, tests }: Progress): void {
    const job = this.#jobs.get(id);
    if (!job || from > job.testCount) return;
    for (const test of tests.slice(job.testCount - from)) job.onTest?.(test, job.testCount++);
  }

  complete(id: string, result: Partial<Progress>): void {
    this.advance(id, { from: 0, tests: result.tests ?? [] });
    this.#jobs.get(id)?.resolve(result);
  }

  fail(id: string, refusal?: string): void {
    const job = this.#jobs.get(id);
    if (job) Object.assign(job, { hasFailed: true, refusal, ticksLeft: TICKS_AFTER_FAILURE });
  }

  /** Returns how many jobs it gives up. */
  tick(): number {
    const lost = [...this.#jobs.values()].filter((job) => --job.ticksLeft <= 0);
    for (const job of lost) job.reject(new WorkLost(job.refusal));
    return lost.length;
  }

  rejectAll(error: Error): void {
    for (const job of this.#jobs.values()) job.reject(error);
  }
}

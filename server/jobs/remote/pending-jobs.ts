import type { Logger } from 'pino';
import type { JudgeOptions } from '../../../judge/index.ts';
import type { Progress } from './protocol.ts';
import type { Timing } from './timing.ts';
import { WorkLost } from './work-lost.ts';

interface PendingJob {
  /** Gives the job up. */
  timer: NodeJS.Timeout;
  testCount: number;
  onTest: JudgeOptions['onTest'];
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** The jobs whose results the site waits for. News of any other job is late, and is ignored. */
export class PendingJobs {
  readonly #jobs = new Map<string, PendingJob>();

  constructor(
    private readonly timing: Timing,
    private readonly log: Logger,
  ) {}

  get count(): number {
    return this.#jobs.size;
  }

  has(id: string): boolean {
    return this.#jobs.has(id);
  }

  /** Rejects with `WorkLost` unless `confirm` keeps being called. */
  async wait(id: string, { signal, onTest }: JudgeOptions): Promise<unknown> {
    const abort = (): void => this.#jobs.get(id)?.reject(signal?.reason);
    signal?.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        const timer = setTimeout(() => {
          this.log.warn({ jobId: id }, 'A job was lost, and will be done again');
          reject(new WorkLost());
        }, this.timing.timeoutMs);
        this.#jobs.set(id, { timer, testCount: 0, onTest, resolve, reject });
      });
    } finally {
      signal?.removeEventListener('abort', abort);
      clearTimeout(this.#jobs.get(id)?.timer);
      this.#jobs.delete(id);
    }
  }

  /** Redis has the job, and there is a worker to do it. */
  confirm(id: string): void {
    this.#jobs.get(id)?.timer.refresh();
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
    if (!job) return;
    clearTimeout(job.timer);
    job.timer = setTimeout(() => job.reject(new WorkLost(refusal)), this.timing.retryMs);
  }

  rejectAll(error: Error): void {
    for (const job of this.#jobs.values()) job.reject(error);
  }
}

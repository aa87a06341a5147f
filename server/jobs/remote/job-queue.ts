import { setTimeout as sleep } from 'node:timers/promises';
import { Queue, QueueEvents } from 'bullmq';
import type { Redis } from 'ioredis';
import { z } from 'zod';
import { VERDICTS } from '../../../judge/index.ts';
import type { PendingJobs } from './pending-jobs.ts';
import { type Progress, type Task } from './protocol.ts';
import { blockingClient, BULLMQ_OPTIONS } from './redis.ts';
import { repeat } from './repeat.ts';
import type { Timing } from './timing.ts';

// Enough to be sure that it can be stored and shown. The rest is passed on as it came.
const measured = z.looseObject({ verdict: z.enum(VERDICTS), timeMs: z.number(), memoryKib: z.number() });
const progressSchema = z.object({ from: z.int().nonnegative(), tests: z.array(measured) });
const resultSchema = z.union([
  measured.extend({ score: z.number(), tests: z.array(measured) }),
  z.looseObject({ runs: z.array(z.looseObject({})) }),
]);

/** With more jobs than this under way, their news is read in batches. */
const FEW_JOBS = 4;
const BATCH_MS = 50;

/** Each job has five events or more, and a read costs the site's main thread as much for one as for many. */
class BatchedEvents extends QueueEvents {
  isCrowded = (): boolean => false;

  /** BullMQ makes each read through this. */
  protected override async checkConnectionError<T>(
    read: () => Promise<T>,
    delayMs?: number,
  ): Promise<T | undefined> {
    if (this.isCrowded()) await sleep(BATCH_MS);
    return this.closing ? undefined : super.checkConnectionError(read, delayMs);
  }
}

/** The site's end of BullMQ: tasks go out, and news of them comes back to `pending`. */
export class JobQueue {
  readonly #queue: Queue<Task>;
  readonly #events: BatchedEvents;
  readonly #closing = new AbortController();
  #lastEventId = '0-0';

  constructor(
    private readonly redis: Redis,
    url: string,
    name: string,
    pending: PendingJobs,
    { heartbeatMs }: Timing,
  ) {
    const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
    this.#queue = new Queue(name, { ...BULLMQ_OPTIONS, connection: redis, defaultJobOptions });
    const model = blockingClient(url, this.#closing.signal);
    this.#events = new BatchedEvents(name, {
      ...BULLMQ_OPTIONS,
      connection: model,
      lastEventId: this.#lastEventId,
      autorun: false,
    });
    this.#events.isCrowded = () => pending.count > FEW_JOBS;
    // BullMQ has made a copy of it.
    model.disconnect();
    // The site's next heartbeat meets the same fault, and reports it.
    this.#queue.on('error', () => {});
    this.#events.on('error', () => {});
    this.#events.on('progress', ({ jobId, data }) => {
      if (progressSchema.safeParse(data).success) pending.advance(jobId, data as Progress);
    });
    this.#events.on('completed', ({ jobId, returnvalue }, eventId) => {
      this.#lastEventId = eventId;
      if (resultSchema.safeParse(returnvalue).success) pending.complete(jobId, returnvalue as object);
      else pending.fail(jobId, 'The result is malformed');
    });
    this.#events.on('failed', ({ jobId, failedReason }) => pending.fail(jobId, failedReason));
    void repeat(heartbeatMs, this.#closing.signal, () => this.#events.run().catch(() => {}));
  }

  async add(jobId: string, task: Task): Promise<void> {
    // For BullMQ, 0 is no priority at all.
    await this.#queue.add('task', task, { jobId, priority: 1 + Math.max(0, task.options.priority ?? 0) });
  }

  /** BullMQ removes no job that is locked. A worker that finds its lock gone stops the job. */
  async remove(jobId: string): Promise<void> {
    if (await this.#queue.remove(jobId)) return;
    await this.redis.del(`${this.#queue.toKey(jobId)}:lock`);
    await this.#queue.remove(jobId);
  }

  /** The ids of all jobs that wait or run. */
  list(): Promise<string[]> {
    return this.#queue.getRanges(['prioritized', 'waiting', 'active'], 0, -1);
  }

  /** Results hold solutions' output and can be large, so Redis keeps none that has been read. */
  async forgetReadEvents(): Promise<void> {
    await this.redis.xtrim(this.#queue.toKey('events'), 'MINID', this.#lastEventId);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    // Left to itself, this would wait for a Redis that is away.
    this.#events.close().catch(() => {});
    await Promise.allSettled([this.#events.getBackend().close(true), this.#queue.close()]);
  }
}

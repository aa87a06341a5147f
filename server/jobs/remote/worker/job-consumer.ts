import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Judge, SourceLanguage } from '../../../../judge/index.ts';
import { RepeatedErrorLog } from '../../../platform/repeated-error-log.ts';
import {
  parseMessage,
  queueNameOf,
  SITE_KEY,
  type SiteHeartbeat,
  siteHeartbeatSchema,
  type Task,
  type WorkerHeartbeat,
  WORKERS_KEY,
} from '../protocol.ts';
import { blockingClient, BULLMQ_OPTIONS, requireUsable } from '../redis.ts';
import { repeat } from '../repeat.ts';
import type { Timing } from '../timing.ts';
import { JobRejectedError, WorkerUnavailableError } from './errors.ts';
import type { FileCache } from './file-cache.ts';
import { runTask } from './run-task.ts';
import type { SiteConnection } from './site-connection.ts';

/** The site sends four submissions a thread. The rest is room for runs and rejudging. */
const JOBS_PER_THREAD = 6;
/** A job that has outlived more workers than this goes back to the site. */
const MAX_STALLS = 3;

interface Dependencies {
  name: string;
  url: string;
  redis: Redis;
  judge: Judge;
  languages: SourceLanguage[];
  cache: FileCache;
  site: SiteConnection;
  timing: Timing;
  log: Logger;
}

/** Takes a site's jobs from BullMQ, for as long as it can fetch that site's files. */
export class JobConsumer extends EventEmitter<{
  ready: [address: string];
  unavailable: [WorkerUnavailableError];
}> {
  readonly #id = randomUUID();
  readonly #connection: Redis;
  readonly #worker: Worker<Task>;
  readonly #jobs = new Map<Job<Task>, AbortController>();
  readonly #closing = new AbortController();
  readonly #polling: Promise<void>;
  /** The site's session, once this worker has tried to reach it. */
  #session: string | undefined;
  #unavailable: WorkerUnavailableError | undefined;
  #pausedUntilMs = 0;
  #connecting: Promise<void> | undefined;
  #doneCount = 0;

  constructor(private readonly use: Dependencies) {
    super();
    const { url, judge, timing, log } = use;
    this.#connection = blockingClient(url, this.#closing.signal);
    this.#worker = new Worker(queueNameOf(use.languages), (job: Job<Task>) => this.#process(job), {
      ...BULLMQ_OPTIONS,
      connection: this.#connection,
      concurrency: judge.workers * JOBS_PER_THREAD,
      autorun: false,
      lockDuration: timing.timeoutMs,
      // Far more often than the lock needs, since a failed renewal is how a job is cancelled.
      lockRenewTime: timing.heartbeatMs,
      stalledInterval: timing.heartbeatMs,
      maxStalledCount: MAX_STALLS,
      runRetryDelay: timing.heartbeatMs,
    });
    this.#worker.on('lockRenewalFailed', (jobIds) => {
      for (const [job, abort] of this.#jobs) if (jobIds.includes(job.id!)) abort.abort();
    });
    this.#worker.on('stalled', (jobId) => log.warn({ jobId }, 'A job lost its worker, and is queued again'));
    this.#worker.on('error', (error) => log.debug({ err: error }, 'BullMQ met a fault'));
    const failures = new RepeatedErrorLog(log, 'Redis cannot be used', 'Redis is back');
    this.#polling = repeat(timing.heartbeatMs, this.#closing.signal, () =>
      this.#poll().then(
        () => failures.end(),
        (error: unknown) => failures.add(error),
      ),
    );
  }

  /** The jobs in hand go back to the queue. */
  async close(): Promise<void> {
    this.#closing.abort();
    const jobs = [...this.#jobs];
    // By force, or it would wait for those jobs, and for a Redis that is away.
    await this.#worker.close(true);
    for (const [, abort] of jobs) abort.abort();
    this.use.site.close();
    const returned = Promise.allSettled(jobs.map(([job]) => job.moveToWait(job.token)));
    // Any that cannot be returned now are recovered when their locks run out.
    const waited = sleep(this.use.timing.retryMs, undefined, { ref: false });
    await Promise.all([Promise.race([returned, waited]), this.#polling, this.#connecting]);
    await this.#sendHeartbeat(undefined).catch(() => {});
    this.#connection.disconnect();
  }

  async #process(job: Job<Task>): Promise<unknown> {
    const abort = new AbortController();
    this.#jobs.set(job, abort);
    try {
      await this.#requireSiteOf(job);
      const report = (progress: object): void => void job.updateProgress(progress).catch(() => {});
      const result = await runTask(job.data, { ...this.use, signal: abort.signal, report });
      this.#doneCount++;
      return result;
    } catch (error) {
      if (abort.signal.aborted) throw error;
      if (error instanceof WorkerUnavailableError) await this.#pause(error);
      else this.use.log.error({ err: error, jobId: job.id }, 'A job failed');
      throw error;
    } finally {
      this.#jobs.delete(job);
    }
  }

  /** A site that has restarted may send a job before this worker has read its new address and secret. */
  async #requireSiteOf({ id }: Job<Task>): Promise<void> {
    const isKnown = (): boolean => id!.startsWith(`${this.#session}.`);
    if (!isKnown()) await this.#poll().then(() => this.#connecting);
    if (this.#closing.signal.aborted || this.#unavailable || !isKnown()) {
      throw new JobRejectedError('This worker cannot take the job');
    }
  }

  async #poll(): Promise<void> {
    const { redis, url } = this.use;
    await requireUsable(redis, url);
    await this.#sendHeartbeat(this.#session);
    const site = parseMessage(siteHeartbeatSchema, await redis.get(SITE_KEY));
    const mayRetry = this.#unavailable && performance.now() >= this.#pausedUntilMs;
    if (site && (site.session !== this.#session || mayRetry)) {
      // Not awaited: heartbeats must go on meanwhile.
      this.#connecting ??= this.#connect(site).finally(() => (this.#connecting = undefined));
    }
  }

  async #sendHeartbeat(session: string | undefined): Promise<void> {
    const { name, judge, cache, redis } = this.use;
    const heartbeat: WorkerHeartbeat = {
      name,
      session,
      threads: judge.workers,
      languages: this.use.languages,
      jobCount: this.#jobs.size,
      doneCount: this.#doneCount,
      cacheBytes: cache.bytes,
      trouble: this.#unavailable?.trouble,
    };
    await redis.hset(WORKERS_KEY, this.#id, JSON.stringify(heartbeat));
  }

  async #connect(site: SiteHeartbeat): Promise<void> {
    const outcome = await this.use.site.establish(site).catch((error: WorkerUnavailableError) => error);
    if (this.#closing.signal.aborted) return;
    this.#session = site.session;
    if (outcome instanceof WorkerUnavailableError) return this.#pause(outcome);
    this.#unavailable = undefined;
    await this.#worker.resume();
    this.emit('ready', outcome);
  }

  async #pause(error: WorkerUnavailableError): Promise<void> {
    if (this.#closing.signal.aborted) return;
    if (error.message !== this.#unavailable?.message) this.emit('unavailable', error);
    this.#unavailable = error;
    this.#pausedUntilMs = performance.now() + this.use.timing.pauseMs;
    await this.#worker.pause(true);
  }
}

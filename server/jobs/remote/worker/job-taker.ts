import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Judge } from '../../../../judge/index.ts';
import { RepeatedErrorLog } from '../../../platform/repeated-error-log.ts';
import {
  type Beacon,
  BEACON_KEY,
  beaconSchema,
  type Heartbeat,
  HEARTBEATS_KEY,
  parseMessage,
  QUEUE_NAME,
  type Task,
  TICK_MS,
} from '../protocol.ts';
import { BULLMQ_OPTIONS, patientClient, requireConnection } from '../redis.ts';
import { keepTicking } from '../ticker.ts';
import type { FileCache } from './file-cache.ts';
import { perform } from './perform.ts';
import { Setback } from './setback.ts';
import type { SiteLink } from './site-link.ts';

/** The site sends four submissions a thread. The rest is room for runs and rejudging. */
const JOBS_PER_THREAD = 6;
/** After a setback, so that other workers get the jobs that this one cannot do. */
const REST_MS = 3000;

interface Dependencies {
  name: string;
  url: string;
  redis: Redis;
  judge: Judge;
  cache: FileCache;
  link: SiteLink;
  log: Logger;
}

function isWanted(jobId: string, { session, jobCount, wantedJobs }: Beacon): boolean {
  const [jobSession, number] = jobId.split('.');
  return jobSession === session && (Number(number) > jobCount || wantedJobs.includes(jobId));
}

/** Takes a site's jobs from BullMQ, for as long as it can fetch that site's files. */
export class JobTaker extends EventEmitter<{ ready: [address: string]; setback: [Setback] }> {
  readonly #use: Dependencies;
  readonly #id = randomUUID();
  readonly #connection: Redis;
  readonly #worker: Worker<Task>;
  readonly #jobs = new Map<string, AbortController>();
  readonly #failures: RepeatedErrorLog;
  readonly #closing = new AbortController();
  readonly #ticking: Promise<void>;
  /** The site's session, once this worker has tried to reach it. */
  #session: string | undefined;
  #setback: Setback | undefined;
  #restsUntilMs = 0;
  #linking: Promise<void> | undefined;
  #doneCount = 0;

  constructor(dependencies: Dependencies) {
    super();
    this.#use = dependencies;
    this.#failures = new RepeatedErrorLog(dependencies.log, 'Redis cannot be used', 'Redis is back');
    this.#connection = patientClient(dependencies.url);
    this.#worker = new Worker(QUEUE_NAME, (job: Job<Task>) => this.#process(job), {
      ...BULLMQ_OPTIONS,
      connection: this.#connection,
      concurrency: dependencies.judge.workers * JOBS_PER_THREAD,
      autorun: false,
      // The site repeats a dead worker's jobs, so BullMQ has only to clear them away.
      maxStalledCount: 0,
      runRetryDelay: TICK_MS,
    });
    this.#worker.on('error', (error) => dependencies.log.debug({ err: error }, 'BullMQ met a fault'));
    this.#ticking = keepTicking(this.#closing.signal, () =>
      this.#exchange().then(
        () => this.#failures.end(),
        (error: unknown) => this.#failures.add(error),
      ),
    );
  }

  /** The jobs in hand go back to the site. */
  async close(): Promise<void> {
    this.#closing.abort();
    const jobs = [...this.#jobs.keys()];
    for (const job of this.#jobs.values()) job.abort();
    this.#use.link.close();
    // By force, or it would wait for a Redis that is away.
    await Promise.all([this.#worker.close(true), this.#ticking, this.#linking]);
    await this.#beat({ session: undefined, jobs }).catch(() => {});
    this.#connection.disconnect();
  }

  async #process(job: Job<Task>): Promise<unknown> {
    const jobId = job.id!;
    if (this.#closing.signal.aborted || this.#setback || !jobId.startsWith(`${this.#session}.`)) {
      throw new Error('This worker cannot take the job');
    }
    const abort = new AbortController();
    this.#jobs.set(jobId, abort);
    try {
      const report = (progress: object): void => void job.updateProgress(progress).catch(() => {});
      const result = await perform(job.data, { ...this.#use, signal: abort.signal, report });
      this.#doneCount++;
      return result;
    } catch (error) {
      if (error instanceof Setback) await this.#rest(error);
      else if (!abort.signal.aborted) this.#use.log.error({ err: error }, 'A job failed');
      throw error;
    } finally {
      this.#jobs.delete(jobId);
    }
  }

  async #exchange(): Promise<void> {
    requireConnection(this.#use.redis, this.#use.url);
    await this.#beat();
    const beacon = parseMessage(beaconSchema, await this.#use.redis.get(BEACON_KEY));
    if (!beacon) return;
    for (const [jobId, job] of this.#jobs) if (!isWanted(jobId, beacon)) job.abort();
    if (beacon.session !== this.#session || (this.#setback && performance.now() >= this.#restsUntilMs)) {
      // Not awaited: the heart must beat meanwhile.
      this.#linking ??= this.#link(beacon).finally(() => (this.#linking = undefined));
    }
  }

  async #beat(changes?: Partial<Heartbeat>): Promise<void> {
    const { name, judge, cache, redis } = this.#use;
    const heartbeat: Heartbeat = {
      name,
      session: this.#session,
      threads: judge.workers,
      jobs: [...this.#jobs.keys()],
      doneCount: this.#doneCount,
      cacheBytes: cache.bytes,
      trouble: this.#setback?.trouble,
      ...changes,
    };
    await redis.hset(HEARTBEATS_KEY, this.#id, JSON.stringify(heartbeat));
  }

  async #link(beacon: Beacon): Promise<void> {
    const outcome = await this.#use.link.establish(beacon).catch((setback: Setback) => setback);
    if (this.#closing.signal.aborted) return;
    this.#session = beacon.session;
    if (outcome instanceof Setback) return this.#rest(outcome);
    this.#setback = undefined;
    await this.#worker.resume();
    this.emit('ready', outcome);
  }

  async #rest(setback: Setback): Promise<void> {
    if (this.#closing.signal.aborted) return;
    if (setback.message !== this.#setback?.message) this.emit('setback', setback);
    this.#setback = setback;
    this.#restsUntilMs = performance.now() + REST_MS;
    await this.#worker.pause(true);
  }
}

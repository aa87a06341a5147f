import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type {
  JobOptions,
  JudgeOptions,
  JudgeResult,
  Source,
  TestSet,
  CustomRun,
  CustomRunResult,
} from '../../../judge/index.ts';
import { RepeatedErrorLog } from '../../platform/repeated-error-log.ts';
import { StartError } from '../../platform/start-error.ts';
import { createToken } from '../../platform/tokens.ts';
import { JobChannel } from './job-channel.ts';
import {
  type Beacon,
  BEACON_KEY,
  beaconSchema,
  type Heartbeat,
  HEARTBEATS_KEY,
  heartbeatSchema,
  parseMessage,
  SILENT_TICKS,
  type Task,
  TICK_MS,
  VERSION,
} from './protocol.ts';
import { connect, describeRedis, requireConnection } from './redis.ts';
import { Roster } from './roster.ts';
import { SentJobs } from './sent-jobs.ts';
import type { SolutionJudge } from './solution-judge.ts';
import { keepTicking } from './ticker.ts';

const BEACON_LIFETIME_MS = SILENT_TICKS * TICK_MS;

export interface RemoteSettings {
  url: string;
  dataDirectory: string;
  /** Where workers may find the site, the likeliest first. */
  addresses: string[];
  secrets?: string[];
  log: Logger;
}

/** Judges on workers. A call rejects with `WorkLost` when its job is neither in Redis nor with a worker. */
export class RemoteJudge extends EventEmitter<{ workers: [] }> implements SolutionJudge {
  /** Any of these lets a worker fetch files. */
  readonly secrets: string[];
  readonly #url: string;
  readonly #log: Logger;
  readonly #redis: Redis;
  readonly #beacon: Omit<Beacon, 'wantedJobs' | 'jobCount'>;
  readonly #sent = new SentJobs();
  readonly #roster: Roster;
  readonly #channel: JobChannel;
  readonly #failures: RepeatedErrorLog;
  readonly #closing = new AbortController();
  #ticking: Promise<void> | undefined;
  #jobCount = 0;

  static async open(settings: RemoteSettings): Promise<RemoteJudge> {
    const judge = new RemoteJudge(await connect(settings.url), settings);
    try {
      // A site that has crashed leaves its beacon for a while.
      await judge.#requireNoOtherSite().catch(async () => {
        await sleep(BEACON_LIFETIME_MS);
        await judge.#requireNoOtherSite();
      });
    } catch (error) {
      await judge.close();
      throw error;
    }
    return judge;
  }

  private constructor(redis: Redis, { url, dataDirectory, addresses, secrets, log }: RemoteSettings) {
    super();
    this.secrets = secrets ?? [createToken()];
    this.#url = url;
    this.#log = log;
    this.#redis = redis;
    this.#beacon = {
      site: `${hostname()}:${dataDirectory}`,
      session: randomUUID(),
      version: VERSION,
      addresses,
      secret: secrets ? undefined : this.secrets[0],
    };
    this.#roster = new Roster(log);
    this.#channel = new JobChannel(redis, url, this.#sent);
    this.#failures = new RepeatedErrorLog(log, 'Redis cannot be used, so submissions wait', 'Redis is back');
  }

  get isConnected(): boolean {
    return !this.#failures.isOn;
  }

  get workers(): number {
    return this.isConnected ? this.#roster.readyThreads : 0;
  }

  get machines(): Heartbeat[] {
    return this.#roster.workers;
  }

  /** Call it once the site answers, as workers then come to it. */
  start(): void {
    this.#ticking = keepTicking(this.#closing.signal, () => this.#tick());
  }

  judge(source: Source, testSet: TestSet, options: JudgeOptions = {}): Promise<JudgeResult> {
    const { priority, owner, all, choices } = options;
    return this.#send({ source, testSet, options: { priority, owner, all, choices } }, options);
  }

  customRun(customRun: CustomRun, options: JobOptions = {}): Promise<CustomRunResult> {
    return this.#send({ customRun, options: { priority: options.priority, owner: options.owner } }, options);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#sent.rejectAll(new Error('The judge is closed'));
    await this.#ticking;
    if (this.#ticking && this.isConnected) await this.#redis.del(BEACON_KEY).catch(() => {});
    this.#redis.disconnect();
    await this.#channel.close();
  }

  async #send<Result>(task: Task, options: JudgeOptions): Promise<Result> {
    options.signal?.throwIfAborted();
    if (this.#closing.signal.aborted) throw new Error('The judge is closed');
    const id = `${this.#beacon.session}.${++this.#jobCount}`;
    const result = this.#sent.expect(id, options);
    this.#channel.send(id, task).catch(() => this.#sent.fail(id));
    try {
      return (await result) as Result;
    } catch (error) {
      void this.#channel.withdraw(id);
      throw error;
    }
  }

  async #tick(): Promise<void> {
    const before = this.workers;
    try {
      await this.#exchange();
      this.#failures.end();
    } catch (error) {
      this.#failures.add(error);
    }
    this.#roster.tick();
    const lostCount = this.#sent.tick();
    if (lostCount > 0) this.#log.warn({ lostCount }, 'Jobs were lost, and will be done again');
    if (this.workers > before) this.emit('workers');
  }

  async #exchange(): Promise<void> {
    const redis = this.#redis;
    requireConnection(redis, this.#url);
    await this.#requireNoOtherSite();
    const beacon: Beacon = { ...this.#beacon, wantedJobs: this.#sent.ids, jobCount: this.#jobCount };
    await redis.set(BEACON_KEY, JSON.stringify(beacon), 'PX', BEACON_LIFETIME_MS);
    const replies = await redis.multi().hgetall(HEARTBEATS_KEY).del(HEARTBEATS_KEY).exec();
    for (const [id, text] of Object.entries(replies?.[0]?.[1] ?? {})) {
      const heartbeat = parseMessage(heartbeatSchema, text);
      if (heartbeat?.session === beacon.session) {
        this.#roster.hear(id, heartbeat);
        for (const jobId of heartbeat.jobs) this.#sent.sight(jobId);
      } else {
        this.#roster.leave(id);
        for (const jobId of heartbeat?.jobs ?? []) this.#sent.fail(jobId);
      }
    }
    if (this.#roster.readyThreads > 0)
      for (const id of await this.#channel.listWaiting()) this.#sent.sight(id);
    await this.#channel.forgetReadEvents();
  }

  async #requireNoOtherSite(): Promise<void> {
    const other = parseMessage(beaconSchema, await this.#redis.get(BEACON_KEY).catch(() => null))?.site;
    if (other === undefined || other === this.#beacon.site) return;
    throw new StartError(
      `Another site (${other}) is using ${describeRedis(this.#url)}. Give each its own database, as in redis://HOST/1.`,
    );
  }
}

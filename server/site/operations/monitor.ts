import { timingSafeEqual } from 'node:crypto';
import { authorize, can } from '../../access/index.ts';
import type { WorkerHeartbeat } from '../../jobs/index.ts';
import { freeDiskBytes, hashToken, LOW_DISK_BYTES, Refusal, type User } from '../../platform/index.ts';
import type { Judged } from '../../submissions/index.ts';
import type { Uses } from '../wiring.ts';
import { Metrics } from './metrics.ts';
import { type RecentSummary, RecentTimes } from './recent-times.ts';

/** What keeps a site that answers from judging. */
export type Fault = 'disk' | 'redis' | 'workers';

export interface SiteState {
  faults: Fault[];
  queuedCount: number;
  judgingCount: number;
  longestWaitMs: number;
  freeDiskBytes: number;
  threads: number;
  streamCount: number;
  processCount: number;
  /** Absent when the site judges by itself. */
  machines?: WorkerHeartbeat[];
}

export interface Answered {
  method: string;
  route: string;
  status: number;
}

export type NotedRequest = [answered: Answered, durationMs: number, userId?: number];

/** How the site is doing: for its log, its admins, Prometheus and a health check. */
export class Monitor {
  /** Those that answer requests now. */
  processCount = 1;
  /** Since the start, by all of them. */
  readCount = 0;
  readonly #metrics = new Metrics();
  readonly #recent = new RecentTimes();

  constructor(
    private readonly use: Uses<'settings' | 'attempts' | 'queue' | 'judge' | 'remote' | 'events' | 'log'>,
  ) {
    use.queue.on('judged', (judged) => this.#noteJudged(judged));
  }

  noteRequest(answered: Answered, durationMs: number, userId?: number): void {
    this.#metrics.countRequest(answered, durationMs);
    // Reads would drown everything else.
    const isRead = answered.method === 'GET' || answered.method === 'HEAD';
    if (isRead) this.readCount++;
    const level = answered.status >= 500 ? 'warn' : isRead ? 'debug' : 'info';
    this.use.log[level]({ ...answered, userId, durationMs: Math.round(durationMs) }, 'Answered');
  }

  /** Throws if the database cannot be read. */
  faults(): Fault[] {
    return this.#state().faults;
  }

  overview(actor: User): SiteState & { recent: RecentSummary } {
    authorize(actor, 'site.manage');
    return { ...this.#state(), recent: this.#recent.summarize() };
  }

  metrics(viewer: User | undefined, token = ''): Promise<{ type: string; text: string }> {
    const { metricsToken } = this.use.settings;
    const hasToken = metricsToken !== undefined && timingSafeEqual(hashToken(token), hashToken(metricsToken));
    if (!hasToken && !can(viewer, 'site.manage')) throw new Refusal('forbidden', ['queue.private-metrics']);
    return this.#metrics.render(this.#state());
  }

  #noteJudged(judged: Judged): void {
    this.#metrics.countJudged(judged);
    this.#recent.add(judged);
    if (judged.verdict === 'JE') this.use.log.warn(judged, 'Judge error: see the admin page');
    else this.use.log.info(judged, 'Judged');
  }

  #state(): SiteState {
    const { settings, attempts, queue, judge, remote } = this.use;
    const freeBytes = freeDiskBytes(settings.dataDirectory);
    const faults: Fault[] = freeBytes < LOW_DISK_BYTES ? ['disk'] : [];
    if (remote?.workers === 0) faults.push(remote.isConnected ? 'workers' : 'redis');
    return {
      faults,
      queuedCount: attempts.countQueued(),
      judgingCount: queue.judgingCount,
      longestWaitMs: Math.max(0, Date.now() - (attempts.oldestQueuedAt() ?? Infinity)),
      freeDiskBytes: freeBytes,
      threads: (remote ?? judge).workers,
      streamCount: this.use.events.size,
      processCount: this.processCount,
      machines: remote?.machines.toSorted((a, b) => a.name.localeCompare(b.name)),
    };
  }
}

import { timingSafeEqual } from 'node:crypto';
import type { Logger } from 'pino';
import type { Judge } from '../../../judge/index.ts';
import { authorize, can } from '../../access/index.ts';
import { type User } from '../../platform/user.ts';
import type { WorkerHeartbeat } from '../../jobs/remote/protocol.ts';
import type { RemoteJudge } from '../../jobs/remote/remote-judge.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import type { AttemptStore } from '../../submissions/judging/attempt-store.ts';
import type { Judged, JudgingQueue } from '../../submissions/judging/judging-queue.ts';
import { hashToken } from '../../platform/tokens.ts';
import { freeDiskBytes, LOW_DISK_BYTES } from '../../platform/full-disk.ts';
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
  /** Absent when the site judges by itself. */
  machines?: WorkerHeartbeat[];
}

export interface Answered {
  method: string;
  route: string;
  status: number;
}

interface Dependencies {
  settings: SiteSettings;
  attempts: AttemptStore;
  queue: JudgingQueue;
  judge: Judge;
  remote?: RemoteJudge;
  log: Logger;
}

/** How the site is doing: for its log, its admins, Prometheus and a health check. */
export class Monitor {
  readonly #use: Dependencies;
  readonly #metrics = new Metrics();
  readonly #recent = new RecentTimes();

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
    dependencies.queue.on('judged', (judged) => this.#noteJudged(judged));
  }

  noteRequest(answered: Answered, durationMs: number, userId?: number): void {
    this.#metrics.countRequest(answered, durationMs);
    // Live pages poll, so reads would drown everything else.
    const isRead = answered.method === 'GET' || answered.method === 'HEAD';
    const level = answered.status >= 500 ? 'warn' : isRead ? 'debug' : 'info';
    this.#use.log[level]({ ...answered, userId, durationMs: Math.round(durationMs) }, 'Answered');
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
    const { metricsToken } = this.#use.settings;
    const hasToken = metricsToken !== undefined && timingSafeEqual(hashToken(token), hashToken(metricsToken));
    if (!hasToken && !can(viewer, 'site.manage')) throw new Refusal('forbidden', ['queue.private-metrics']);
    return this.#metrics.render(this.#state());
  }

  #noteJudged(judged: Judged): void {
    this.#metrics.countJudged(judged);
    this.#recent.add(judged);
    if (judged.verdict === 'JE') this.#use.log.warn(judged, 'Judge error: see the admin page');
    else this.#use.log.info(judged, 'Judged');
  }

  #state(): SiteState {
    const { settings, attempts, queue, judge, remote } = this.#use;
    const freeBytes = freeDiskBytes(settings.dataDirectory);
    const faults: Fault[] = freeBytes < LOW_DISK_BYTES ? ['disk'] : [];
    if (remote?.workers === 0) faults.push(remote.isConnected ? 'workers' : 'redis');
    return {
      faults,
      queuedCount: attempts.countQueued(),
      judgingCount: queue.judgingCount,
      longestWaitMs: Date.now() - (attempts.oldestQueuedAt() ?? Date.now()),
      freeDiskBytes: freeBytes,
      threads: (remote ?? judge).workers,
      machines: remote?.machines.toSorted((a, b) => a.name.localeCompare(b.name)),
    };
  }
}

import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { WorkerHeartbeat } from './protocol.ts';

/** The workers that the site has heard from lately. */
export class WorkerRegistry {
  readonly #heartbeats: LRUCache<string, WorkerHeartbeat>;

  constructor(
    timeoutMs: number,
    private readonly log: Logger,
  ) {
    this.#heartbeats = new LRUCache({
      ttl: timeoutMs,
      ttlAutopurge: true,
      dispose({ name: worker }, _id, reason) {
        if (reason === 'expire') log.warn({ worker }, 'A worker has fallen silent');
      },
    });
  }

  get workers(): WorkerHeartbeat[] {
    return [...this.#heartbeats.values()];
  }

  get ready(): WorkerHeartbeat[] {
    return this.workers.filter(({ trouble }) => !trouble);
  }

  get readyThreads(): number {
    return this.ready.reduce((sum, { threads }) => sum + threads, 0);
  }

  update(id: string, heartbeat: WorkerHeartbeat): void {
    const { name: worker, threads, trouble } = heartbeat;
    const before = this.#heartbeats.get(id);
    this.#heartbeats.set(id, heartbeat);
    if (before && before.trouble === trouble) return;
    if (trouble) this.log.warn({ worker, trouble }, 'A worker takes no jobs');
    else this.log.info({ worker, threads }, 'A worker is ready');
  }

  remove(id: string): void {
    const worker = this.#heartbeats.get(id)?.name;
    if (this.#heartbeats.delete(id)) this.log.info({ worker }, 'A worker has left');
  }

  clear(): void {
    this.#heartbeats.clear();
  }
}

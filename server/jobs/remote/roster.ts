import type { Logger } from 'pino';
import { type Heartbeat, SILENT_TICKS } from './protocol.ts';

/** The workers that the site has heard from lately. */
export class Roster {
  readonly #entries = new Map<string, { heartbeat: Heartbeat; silentTicks: number }>();
  readonly #log: Logger;

  constructor(log: Logger) {
    this.#log = log;
  }

  get workers(): Heartbeat[] {
    return [...this.#entries.values()].map(({ heartbeat }) => heartbeat);
  }

  get readyThreads(): number {
    return this.workers.reduce((sum, { threads, trouble }) => sum + (trouble ? 0 : threads), 0);
  }

  hear(id: string, heartbeat: Heartbeat): void {
    const { name: worker, threads, trouble } = heartbeat;
    const before = this.#entries.get(id)?.heartbeat;
    this.#entries.set(id, { heartbeat, silentTicks: 0 });
    if (before && before.trouble === trouble) return;
    if (trouble) this.#log.warn({ worker, trouble }, 'A worker takes no jobs');
    else this.#log.info({ worker, threads }, 'A worker is ready');
  }

  leave(id: string): void {
    const worker = this.#entries.get(id)?.heartbeat.name;
    if (this.#entries.delete(id)) this.#log.info({ worker }, 'A worker has left');
  }

  tick(): void {
    for (const [id, entry] of this.#entries) {
      if (++entry.silentTicks < SILENT_TICKS) continue;
      this.#entries.delete(id);
      this.#log.warn({ worker: entry.heartbeat.name }, 'A worker has fallen silent');
    }
  }
}

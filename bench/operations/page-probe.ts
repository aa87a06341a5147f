import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { percentile } from '../measure.ts';
import type { Login } from './stage.ts';

/** Opens these pages in turn, on a thread of its own, so that a crowd's work in this thread is no part of the times. */
export class PageProbe {
  readonly ready: Promise<unknown>;
  readonly #thread: Worker;

  constructor(url: string, login: Login, pages: string[]) {
    this.#thread = new Worker(new URL('page-probe-thread.js', import.meta.url), {
      workerData: { url, login, pages },
    });
    this.ready = once(this.#thread, 'online');
  }

  start(): void {
    this.#thread.postMessage('start');
  }

  /** Of the pages since the last call. */
  async takeP95(): Promise<number> {
    this.#thread.postMessage('take');
    return percentile((await once(this.#thread, 'message'))[0], 95);
  }

  async stop(): Promise<void> {
    await this.#thread.terminate();
  }
}

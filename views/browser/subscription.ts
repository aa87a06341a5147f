/** What a tab asks of the worker in events.entry.ts. */
export interface Wish {
  topics: string[];
  viewer: string;
  /** When the tab asked for what it shows, by `Date.now()`. */
  since: number;
}

export type News = 'changed' | 'alive' | 'lost';

/** Longer than the worker waits for a ping. It matters only if the worker itself has died. */
const TRUST_MS = 70_000;
const LONGEST_SLEEP_MS = 30_000;
/** A browser that knows this option keeps the stream while its only tab goes to another page. */
const WORKER_OPTIONS = { name: 'events', extendedLifetime: true };

/** Waits for the site's events on some topics. Wherever they cannot come, `isPushed` is false and the page polls. */
export class Subscription {
  readonly #closed = new AbortController();
  #pushedUntil = 0;
  #hasChanged = false;
  #wake = (): void => {};

  constructor(topics: string[], since = Date.now() - performance.now()) {
    const { signal } = this.#closed;
    for (const type of ['online', 'offline']) addEventListener(type, () => this.refresh(), { signal });
    if (topics.length === 0 || typeof SharedWorker === 'undefined') return;
    const { events = '', viewer = '' } = document.querySelector<HTMLElement>('[data-events]')!.dataset;
    const { port } = new SharedWorker(events, WORKER_OPTIONS);
    const ask = (wish: Wish | null): void => port.postMessage(wish);
    port.addEventListener('message', ({ data }: MessageEvent<News>) => this.#receive(data), { signal });
    port.start();
    ask({ topics, viewer, since });
    signal.addEventListener('abort', () => ask(null));
    addEventListener('pagehide', () => ask(null), { signal });
    addEventListener('pageshow', ({ persisted }) => persisted && ask({ topics, viewer, since }), { signal });
  }

  get isPushed(): boolean {
    return Date.now() < this.#pushedUntil;
  }

  /** Resolves at a change, even one since the last wait, or else after the delay, which may depend on `isPushed`. */
  async wait(delayMs: () => number): Promise<void> {
    const startedMs = performance.now();
    while (!this.#hasChanged) {
      const leftMs = startedMs + delayMs() - performance.now();
      if (leftMs <= 0) break;
      let timer: number | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        timer = setTimeout(resolve, Math.min(leftMs, LONGEST_SLEEP_MS));
      });
      clearTimeout(timer);
    }
    this.#hasChanged = false;
  }

  /** Ends the wait as a change does. */
  refresh(): void {
    this.#hasChanged = true;
    this.#wake();
  }

  close(): void {
    this.#closed.abort();
    this.refresh();
  }

  #receive(news: News): void {
    if (news === 'changed') return this.refresh();
    this.#pushedUntil = news === 'alive' ? Date.now() + TRUST_MS : 0;
    this.#wake();
  }
}

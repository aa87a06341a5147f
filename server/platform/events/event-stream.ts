import type { ServerResponse } from 'node:http';
import type { User } from '../user.ts';

/** Whether this viewer may know of a change now. A guest is `undefined`. */
export type Audience = (viewer: User | undefined) => boolean;

/** The viewer as they are now, or nothing once the session that opened the stream has ended. */
export type Identify = () => { user: User | undefined } | undefined;

/** One browser's server-sent events. An event is only a topic's name: the page then fetches what has changed. */
export class EventStream {
  readonly #closeListeners: (() => void)[] = [];

  constructor(
    private readonly response: ServerResponse,
    readonly user: User | undefined,
    private readonly identify: Identify,
    private readonly onError: (error: unknown) => void,
  ) {
    response.once('close', () => this.#closeListeners.forEach((listener) => listener()));
  }

  onClose(listener: () => void): void {
    this.#closeListeners.push(listener);
  }

  /** The first ping tells the browser that it is subscribed. */
  start(): void {
    this.response.writeHead(200, {
      'Content-Type': 'text/event-stream',
      'X-Accel-Buffering': 'no',
      Connection: 'close',
    });
    this.#write('ping');
  }

  /** A session that has ended hears nothing. Closing its stream here would tell it the time of the event. */
  send(topic: string, mayHear: Audience): void {
    this.#safely(() => {
      const viewer = this.identify();
      if (viewer && mayHear(viewer.user)) this.#write(topic);
    });
  }

  /** Shows proxies and the browser that the stream is alive. */
  ping(): void {
    this.checkSession();
    this.#write('ping');
  }

  checkSession(): void {
    this.#safely(() => {
      if (!this.identify()) this.close();
    });
  }

  close(): void {
    this.response.end();
  }

  /** After a failure the browser connects again, and its pages fetch what they have missed. */
  #safely(work: () => void): void {
    if (this.response.writableEnded) return;
    try {
      work();
    } catch (error) {
      this.onError(error);
      this.close();
    }
  }

  #write(data: string): void {
    if (this.response.writableEnded) return;
    // Events are tiny, so a full buffer means that nobody reads them.
    if (!this.response.write(`data: ${data}\n\n`)) this.response.destroy();
  }
}

import type { ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { loadMeter } from '../load-meter.ts';
import { Refusal } from '../refusal.ts';
import type { User } from '../user.ts';
import { EventStream, type Identify } from './event-stream.ts';

/** Under the 60 s after which most proxies drop a silent connection. views/browser/events.entry.ts counts on it. */
const PING_MS = 25_000;
const PING_TURN_MS = 500;
const MAX_STREAMS_PER_USER = 8;
const OVERLOAD = 0.85;
/** Fewer streams than this are not what overloads a site. */
const CROWD = 100;

/** Adds a stream to whatever sends the topic `kind:name`. It must not show whether the name exists. */
type Subscribe = (stream: EventStream, name: string) => void;

/** Every open event stream of the site. */
export class EventStreams {
  /** In the order in which they are to be pinged, with the time of the last ping. */
  readonly #streams = new Map<EventStream, number>();
  readonly #byUser = new Map<number | undefined, Set<EventStream>>();
  readonly #kinds = new Map<string, Subscribe>();
  #timer: NodeJS.Timeout | undefined;
  readonly #readLoad = loadMeter();
  #load = 0;
  #isClosed = false;

  constructor(
    private readonly limit: number,
    private readonly log: Logger,
  ) {}

  get size(): number {
    return this.#streams.size;
  }

  /**
   * Events that can wait should now come seldom. Node accepts one connection in each turn of its event loop, so the
   * requests that they bring would otherwise keep new connections out.
   */
  get isOverloaded(): boolean {
    return this.size >= CROWD && this.#load >= OVERLOAD;
  }

  define(kind: string, subscribe: Subscribe): void {
    this.#kinds.set(kind, subscribe);
  }

  of(userId: number): Iterable<EventStream> {
    return this.#byUser.get(userId) ?? [];
  }

  open(response: ServerResponse, user: User | undefined, topics: string[], identify: Identify): void {
    if (response.closed) return;
    const own = this.#byUser.get(user?.id) ?? new Set();
    // Guests get half of the places, so that they cannot crowd out those who compete.
    if (this.#isClosed || this.size >= this.limit || (!user && own.size >= this.limit / 2))
      throw new Refusal('too-many', ['refusal.stream-limit', { limit: this.limit }], {
        retryAfterSeconds: 60,
      });

    const stream = new EventStream(response, user, identify, (error) =>
      this.log.error({ err: error }, 'An event could not be sent'),
    );
    this.#streams.set(stream, performance.now());
    this.#byUser.set(user?.id, own.add(stream));
    stream.onClose(() => this.#remove(stream));
    this.#timer ??= setInterval(() => this.#ping(), PING_TURN_MS);
    // The oldest gives way, since it may be what a lost connection has left behind.
    const [oldest] = own;
    if (user && own.size > MAX_STREAMS_PER_USER) {
      oldest!.close();
      this.#remove(oldest!);
    }
    for (const topic of new Set(topics)) {
      const [kind = '', name = ''] = topic.split(':');
      this.#kinds.get(kind)?.(stream, name);
    }
    stream.start();
  }

  /** Browsers poll from now on, until the site is back. */
  close(): void {
    this.#isClosed = true;
    for (const stream of this.#streams.keys()) stream.close();
  }

  #remove(stream: EventStream): void {
    this.#streams.delete(stream);
    const own = this.#byUser.get(stream.user?.id);
    own?.delete(stream);
    if (own?.size === 0) this.#byUser.delete(stream.user?.id);
    if (this.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Streams that opened together are spread over a few turns. */
  #ping(): void {
    this.#load = this.#readLoad();
    const now = performance.now();
    let left = Math.ceil((2 * this.size * PING_TURN_MS) / PING_MS);
    for (const [stream, pingedMs] of this.#streams) {
      if (left-- === 0 || now - pingedMs < PING_MS) break;
      this.#streams.delete(stream);
      this.#streams.set(stream, now);
      stream.ping();
    }
  }
}

import type { Audience, EventStream } from './event-stream.ts';

const TURN_MS = 20;
const SLOW_TURN_MS = 200;

/**
 * The streams that wait for one kind of change. Each event brings a request, so a crowd is told at a set rate, in
 * turn. The audience is asked when a stream's turn comes.
 */
export class Channel {
  readonly #streams = new Set<EventStream>();
  readonly #due = new Set<EventStream>();
  #isSending = false;

  constructor(
    private readonly topic: string,
    private readonly mayHear: Audience,
    private readonly perSecond: number,
    /** While this holds, it goes at a tenth of that rate. */
    private readonly mustSlowDown = (): boolean => false,
  ) {}

  get size(): number {
    return this.#streams.size;
  }

  has(stream: EventStream): boolean {
    return this.#streams.has(stream);
  }

  add(stream: EventStream): void {
    this.#streams.add(stream);
  }

  remove(stream: EventStream): void {
    this.#streams.delete(stream);
    this.#due.delete(stream);
  }

  /** A stream that still waits for its turn keeps its place, and gets one event for both changes. */
  publish(): void {
    for (const stream of this.#streams) this.#due.add(stream);
    if (this.#isSending) return;
    this.#isSending = true;
    setImmediate(() => this.#takeTurn());
  }

  /** At once, for those of these streams that are in the channel. */
  publishTo(streams: Iterable<EventStream>): void {
    for (const stream of streams) if (this.#streams.has(stream)) stream.send(this.topic, this.mayHear);
  }

  #takeTurn(): void {
    let left = Math.ceil((this.perSecond * TURN_MS) / 1000);
    for (const stream of this.#due) {
      if (left-- === 0) break;
      this.#due.delete(stream);
      stream.send(this.topic, this.mayHear);
    }
    this.#isSending = this.#due.size > 0;
    if (this.#isSending)
      setTimeout(() => this.#takeTurn(), this.mustSlowDown() ? SLOW_TURN_MS : TURN_MS).unref();
  }
}

import type { Logger } from 'pino';

/** A failure that repeats at each retry. It is logged when it starts, changes and ends. */
export class RepeatedErrorLog {
  readonly #log: Logger;
  readonly #failing: string;
  readonly #mended: string;
  #cause: string | undefined;

  constructor(log: Logger, failing: string, mended: string) {
    this.#log = log;
    this.#failing = failing;
    this.#mended = mended;
  }

  get isOn(): boolean {
    return this.#cause !== undefined;
  }

  add(error: unknown): void {
    if (this.#cause !== String(error)) this.#log.error({ err: error }, this.#failing);
    this.#cause = String(error);
  }

  end(): void {
    if (this.isOn) this.#log.warn(this.#mended);
    this.#cause = undefined;
  }
}

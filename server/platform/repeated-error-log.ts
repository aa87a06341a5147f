import type { Logger } from 'pino';

/** A failure that repeats at each retry. It is logged when it starts, changes and ends. */
export class RepeatedErrorLog {
  #cause: string | undefined;

  constructor(
    private readonly log: Logger,
    private readonly failing: string,
    private readonly mended: string,
  ) {}

  get isOn(): boolean {
    return this.#cause !== undefined;
  }

  add(error: unknown): void {
    if (this.#cause !== String(error)) this.log.error({ err: error }, this.failing);
    this.#cause = String(error);
  }

  end(): void {
    if (this.isOn) this.log.warn(this.mended);
    this.#cause = undefined;
  }
}

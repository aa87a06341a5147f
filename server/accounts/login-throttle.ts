import { Refusal } from '../platform/index.ts';

/** Limits guesses at each account's password. Addresses are no use here: a classroom shares one. */
export class LoginThrottle {
  readonly #windows = new Map<number, { attempts: number; endsAt: number }>();

  constructor(
    private readonly maxAttempts: number,
    private readonly windowMs: number,
  ) {}

  /** Call it before checking the password, or guesses sent all at once would all be checked. */
  countAttempt(userId: number): void {
    const now = Date.now();
    let window = this.#windows.get(userId);
    if (!window || window.endsAt <= now) {
      window = { attempts: 0, endsAt: now + this.windowMs };
      this.#windows.set(userId, window);
    }
    if (++window.attempts <= this.maxAttempts) return;
    const retryAfterSeconds = Math.ceil((window.endsAt - now) / 1000);
    const count = Math.ceil(retryAfterSeconds / 60);
    throw new Refusal('too-many', ['account.throttled', { count }], { retryAfterSeconds });
  }

  forgive(userId: number): void {
    this.#windows.delete(userId);
  }
}

import { timingSafeEqual } from 'node:crypto';
import { createToken, hashToken, Refusal, type User } from '../platform/index.ts';
import type { AccountService } from './account-service.ts';
import type { Credentials } from './credentials.ts';
import type { Uses } from './wiring.ts';

/** The one-time link that creates the first admin. Its token lives only in this process. */
export class FirstAdmin {
  readonly #accounts: AccountService;
  readonly #token = createToken();
  #isBeingUsed = false;

  constructor({ accounts }: Uses<'accounts'>) {
    this.#accounts = accounts;
  }

  /** Nothing, once an admin exists. */
  get token(): string | undefined {
    return this.#accounts.hasAdmin() ? undefined : this.#token;
  }

  check(token: string): void {
    const isRight = timingSafeEqual(hashToken(token), hashToken(this.#token));
    if (!isRight || this.#isBeingUsed || this.#accounts.hasAdmin()) {
      throw new Refusal('not-found', ['setup.spent']);
    }
  }

  async create(token: string, credentials: Credentials): Promise<User> {
    this.check(token);
    // Hashing takes a while, and a second request in that time must not make a second admin.
    this.#isBeingUsed = true;
    try {
      return await this.#accounts.create(credentials, 'admin');
    } finally {
      this.#isBeingUsed = false;
    }
  }
}

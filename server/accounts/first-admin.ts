import { timingSafeEqual } from 'node:crypto';
import { Refusal } from '../platform/refusal.ts';
import { createToken, hashToken } from '../platform/tokens.ts';
import type { AccountService } from './account-service.ts';
import type { Credentials } from './credentials.ts';
import type { User } from '../platform/user.ts';

/** The one-time link that creates the first admin. Its token lives only in this process. */
export class FirstAdmin {
  readonly #accounts: AccountService;
  readonly #token = createToken();
  #isBeingUsed = false;

  constructor(accounts: AccountService) {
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

import { Refusal, type User } from '../platform/index.ts';
import type { Credentials } from './credentials.ts';
import { LoginThrottle } from './login-throttle.ts';
import { verifyPassword } from './password.ts';
import type { Uses } from './wiring.ts';

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

export class SessionService {
  readonly #throttle: LoginThrottle;
  readonly #lifetimeMs: number;

  constructor(private readonly use: Uses<'users' | 'sessionStore' | 'settings'>) {
    const { settings } = use;
    this.#throttle = new LoginThrottle(settings.loginAttempts, settings.loginWindowMinutes * MINUTE_MS);
    this.#lifetimeMs = settings.sessionDays * DAY_MS;
  }

  /** An unknown name is refused sooner than a wrong password. Names are public, so that tells nothing. */
  async authenticate(credentials: Credentials): Promise<User> {
    const user = await this.#ownerOf(credentials);
    if (!user) throw new Refusal('invalid', ['account.wrong-credentials']);
    const reason = this.use.users.blockReason(user.id);
    if (reason !== undefined) throw new Refusal('forbidden', ['account.blocked', { reason }]);
    return user;
  }

  /** Checks that it is the user at the keyboard, and not the next one at a PC that was left logged in. */
  async confirm({ username }: User, password: string, field = 'current'): Promise<void> {
    if (await this.#ownerOf({ username, password })) return;
    throw new Refusal('invalid', ['settings.wrong-password'], { field });
  }

  forgiveGuesses(user: User): void {
    this.#throttle.forgive(user.id);
  }

  /** Returns the session's token. */
  open(user: User): string {
    return this.use.sessionStore.add(user.id, this.#lifetimeMs);
  }

  userOf(token: string): User | undefined {
    return this.use.sessionStore.findUser(token);
  }

  close(token: string): void {
    this.use.sessionStore.remove(token);
  }

  async #ownerOf({ username, password }: Credentials): Promise<User | undefined> {
    const account = this.use.users.findByName(username);
    if (!account) return undefined;
    this.#throttle.countAttempt(account.user.id);
    if (!(await verifyPassword(password, account.passwordHash))) return undefined;
    this.#throttle.forgive(account.user.id);
    return account.user;
  }
}

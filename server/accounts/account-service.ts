import type { Locale } from '../platform/i18n/index.ts';
import { Refusal } from '../platform/refusal.ts';
import { checkPassword, checkUsername, type Credentials } from './credentials.ts';
import { hashPassword } from './password.ts';
import type { UserStore } from './user-store.ts';
import type { Role, User } from '../platform/user.ts';

export class AccountService {
  readonly #users: UserStore;

  constructor(users: UserStore) {
    this.#users = users;
  }

  async create({ username, password }: Credentials, role: Role): Promise<User> {
    checkUsername(username);
    checkPassword(password);
    const user = this.#users.add(username, await hashPassword(password), role);
    if (!user) throw new Refusal('conflict', ['account.taken', { username }], { field: 'username' });
    return user;
  }

  find(username: string): User {
    const user = this.#users.findByName(username)?.user;
    if (!user) throw new Refusal('not-found', ['account.unknown', { username }]);
    return user;
  }

  async setPassword({ username, password }: Credentials): Promise<User> {
    const user = this.find(username);
    checkPassword(password);
    this.#users.setPassword(user.id, await hashPassword(password));
    return user;
  }

  languageOf(user: User): Locale | undefined {
    return this.#users.language(user.id);
  }

  setLocale(user: User, locale: Locale | undefined): void {
    this.#users.setLocale(user.id, locale);
  }

  hasAdmin(): boolean {
    return this.#users.hasAdmin();
  }
}

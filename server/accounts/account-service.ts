import { type Locale, Refusal, type Role, type User } from '../platform/index.ts';
import { checkPassword, checkUsername, type Credentials } from './credentials.ts';
import { hashPassword } from './password.ts';
import type { Uses } from './wiring.ts';

export class AccountService {
  constructor(private readonly use: Uses<'users'>) {}

  async create({ username, password }: Credentials, role: Role): Promise<User> {
    checkUsername(username);
    checkPassword(password);
    const user = this.use.users.add(username, await hashPassword(password), role);
    if (!user) throw new Refusal('conflict', ['account.taken', { username }], { field: 'username' });
    return user;
  }

  find(username: string): User {
    const user = this.use.users.findByName(username)?.user;
    if (!user) throw new Refusal('not-found', ['account.unknown', { username }]);
    return user;
  }

  async setPassword({ username, password }: Credentials): Promise<User> {
    const user = this.find(username);
    checkPassword(password);
    this.use.users.setPassword(user.id, await hashPassword(password));
    return user;
  }

  languageOf(user: User): Locale | undefined {
    return this.use.users.language(user.id);
  }

  setLocale(user: User, locale: Locale | undefined): void {
    this.use.users.setLocale(user.id, locale);
  }

  hasAdmin(): boolean {
    return this.use.users.hasAdmin();
  }
}

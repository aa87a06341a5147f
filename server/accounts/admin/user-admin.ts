import {
  type Paged,
  paged,
  type Phrase,
  Refusal,
  type Role,
  type SiteOptions,
  type User,
} from '../../platform/index.ts';
import type { Credentials } from '../credentials.ts';
import type { ListedUser } from '../user-store.ts';
import type { Uses } from '../wiring.ts';
import type { LoggedAction } from './action-log.ts';

const PAGE_SIZE = 25;
const MAX_REASON_LENGTH = 300;

type Dependencies = Uses<
  'database' | 'users' | 'accounts' | 'sessions' | 'siteOptions' | 'actions' | 'authorizeAdmin'
>;

/** Who has an account, and who may come in. */
export class UserAdmin {
  constructor(private readonly use: Dependencies) {}

  list(actor: User, search = '', wanted?: number): Paged<ListedUser> {
    this.use.authorizeAdmin(actor);
    const { users } = this.use;
    return paged({ total: users.count(search), size: PAGE_SIZE, wanted }, (slice) =>
      users.list(search, slice),
    );
  }

  log(actor: User, wanted?: number): Paged<LoggedAction> {
    this.use.authorizeAdmin(actor);
    return this.use.actions.list(wanted);
  }

  find(actor: User, username: string): User & { blockReason?: string } {
    this.use.authorizeAdmin(actor);
    const user = this.use.users.findByName(username)?.user;
    if (!user) throw new Refusal('not-found', ['account.unknown', { username }]);
    return { ...user, blockReason: this.use.users.blockReason(user.id) };
  }

  /**
   * Call it in the transaction that takes rights from an account. The actor is an admin still, and stays one, so a site
   * always keeps an admin, even when two are dismissing each other.
   */
  findOther(actor: User, username: string, ifOwn: Phrase): User & { blockReason?: string } {
    const self = this.use.users.findByName(actor.username)?.user;
    if (self?.id !== actor.id || this.use.users.blockReason(actor.id) !== undefined)
      throw new Refusal('forbidden', ['refusal.admins-only']);
    const user = this.find(self, username);
    if (user.id === actor.id) throw new Refusal('conflict', ifOwn);
    return user;
  }

  /** The user keeps everything, and cannot come in. */
  block(actor: User, username: string, typedReason: string): void {
    const { database, users, actions } = this.use;
    const reason = typedReason.replace(/\s+/g, ' ').trim();
    database.transaction(() => {
      const user = this.findOther(actor, username, ['users.own-account']);
      if (!reason || reason.length > MAX_REASON_LENGTH)
        throw new Refusal('invalid', ['users.reason-rule', { max: MAX_REASON_LENGTH }], { field: 'reason' });
      if (user.blockReason === reason) return;
      users.setBlocked(user.id, reason);
      actions.record(actor, 'user-blocked', user.username, reason);
    });
  }

  unblock(actor: User, username: string): void {
    const { database, users, actions } = this.use;
    database.transaction(() => {
      const user = this.findOther(actor, username, ['users.own-account']);
      if (user.blockReason === undefined) return;
      users.setBlocked(user.id, undefined);
      actions.record(actor, 'user-unblocked', user.username);
    });
  }

  async create(actor: User, credentials: Credentials): Promise<void> {
    this.use.authorizeAdmin(actor);
    const { username } = await this.use.accounts.create(credentials, 'user');
    this.use.actions.record(actor, 'user-created', username);
  }

  setRole(actor: User, username: string, role: Role): void {
    const { database, users, actions } = this.use;
    database.transaction(() => {
      const user = this.findOther(actor, username, ['users.own-role']);
      if (user.role === role) return;
      users.setRole(user.id, role);
      actions.record(actor, `made-${role}`, user.username);
    });
  }

  async resetPassword(actor: User, credentials: Credentials): Promise<void> {
    this.use.authorizeAdmin(actor);
    const user = await this.use.accounts.setPassword(credentials);
    // A student who forgot a password has usually used up the guesses too.
    this.use.sessions.forgiveGuesses(user);
    this.use.actions.record(actor, 'password-reset', user.username);
  }

  setOption(actor: User, name: keyof SiteOptions, isOn: boolean): void {
    this.use.authorizeAdmin(actor);
    const { database, siteOptions, actions } = this.use;
    const [on, off] =
      name === 'isLoginRequired'
        ? (['login-required', 'login-optional'] as const)
        : (['registration-opened', 'registration-closed'] as const);
    database.transaction(() => {
      const options = siteOptions.read();
      if (options[name] === isOn) return;
      siteOptions.write({ ...options, [name]: isOn });
      actions.record(actor, isOn ? on : off);
    });
  }
}

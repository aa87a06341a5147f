import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { type Command, Option } from 'commander';
import type { AccountService, Role, User } from '../server/index.ts';
import { dataOption, jsonOption, UsageError } from './options.ts';
import { withServer } from './with-server.ts';

const ROLES = ['user', 'teacher', 'admin'] satisfies Role[];

interface UserFlags {
  data: string;
  json?: boolean;
}

/** At a terminal it is asked for twice and not shown. Otherwise it is the first line of stdin. */
async function readPassword(): Promise<string> {
  const isTerminal = process.stdin.isTTY;
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({
    input: process.stdin,
    output: nowhere,
    terminal: isTerminal,
    historySize: 0,
  });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    if (isTerminal) process.stderr.write(prompt);
    const line = await lines.next();
    if (isTerminal) process.stderr.write('\n');
    if (line.done) throw new UsageError('No password was given.');
    return line.value;
  }

  try {
    const password = await ask('Password: ');
    if (isTerminal && (await ask('Once more: ')) !== password) throw new UsageError('The passwords differ.');
    return password;
  } finally {
    reader.close();
  }
}

async function changeAccount(
  { data, json }: UserFlags,
  change: (accounts: AccountService, password: string) => Promise<User>,
  describe: (user: User) => string,
): Promise<void> {
  const password = await readPassword();
  const user = await withServer(({ withAccounts }) =>
    withAccounts(data, (accounts) => change(accounts, password)),
  );
  console.log(json ? JSON.stringify(user) : describe(user));
}

export function registerUser(program: Command): void {
  const group = program.command('user').description('manage accounts');
  const subcommand = (name: string, description: string): Command =>
    group.command(`${name} <name>`).description(description).addOption(dataOption()).addOption(jsonOption());

  subcommand('add', 'create an account; the password comes from a prompt or stdin')
    .addOption(new Option('--role <role>', 'what the account may do').choices(ROLES).default('user'))
    .action((username: string, flags: UserFlags & { role: Role }) =>
      changeAccount(
        flags,
        (accounts, password) => accounts.create({ username, password }, flags.role),
        (user) => `Added the ${user.role} ${user.username}.`,
      ),
    );

  subcommand('password', "set an account's password, log it out everywhere and revoke its tokens").action(
    (username: string, flags: UserFlags) =>
      changeAccount(
        flags,
        (accounts, password) => accounts.setPassword({ username, password }),
        (user) => `Changed the password of ${user.username}.`,
      ),
  );
}

import type { Command } from 'commander';
import type { TokenService, User } from '../server/index.ts';
import { dataOption, integerBetween, jsonOption } from './options.ts';
import { printable } from './terminal.ts';
import { withServer } from './with-server.ts';

interface Flags {
  data: string;
  json?: boolean;
}

function withTokens<Result>(
  { data }: Flags,
  username: string,
  work: (tokens: TokenService, user: User) => Result,
): Promise<Result> {
  return withServer(({ requireDatabase, withAccounts }) => {
    requireDatabase(data);
    return withAccounts(data, (accounts, tokens) => work(tokens, accounts.find(username)));
  });
}

async function add(username: string, flags: Flags & { label: string }): Promise<void> {
  const token = await withTokens(flags, username, (tokens, user) => tokens.add(user, flags.label));
  console.log(flags.json ? JSON.stringify({ token }) : token);
}

async function list(username: string, flags: Flags): Promise<void> {
  const found = await withTokens(flags, username, (tokens, user) => tokens.list(user));
  const rows = found.map(({ id, label, createdAt, usedAt }) => ({
    id,
    label,
    createdAt: new Date(createdAt).toISOString(),
    usedAt: usedAt && new Date(usedAt).toISOString(),
  }));
  if (flags.json) return console.log(JSON.stringify(rows));
  for (const { id, label, createdAt, usedAt } of rows) {
    const use = usedAt ? `last used ${usedAt.slice(0, 10)}` : 'never used';
    console.log(printable(`${id}\tcreated ${createdAt.slice(0, 10)}\t${use}\t${label}`));
  }
}

async function revoke(username: string, id: number, flags: Flags): Promise<void> {
  await withTokens(flags, username, (tokens, user) => tokens.revoke(user, id));
  console.log(flags.json ? JSON.stringify({ id }) : `Revoked token ${id} of ${username}.`);
}

export function registerToken(program: Command): void {
  const group = program.command('token').description('manage API tokens');
  const subcommand = (name: string, description: string): Command =>
    group.command(`${name} <name>`).description(description).addOption(dataOption()).addOption(jsonOption());

  subcommand('add', 'print a new token for the user')
    .option('--label <text>', 'what it is for', '')
    .action(add);
  subcommand('list', "list the user's tokens").action(list);
  subcommand('revoke', "revoke one of the user's tokens")
    .argument('<id>', 'its number in the list', integerBetween(1, Number.MAX_SAFE_INTEGER))
    .action(revoke);
}

import type { Command } from 'commander';
import type * as Server from '../server/index.ts';
import { dataOption, jsonOption } from './options.ts';
import { printable, ProgressLine } from './terminal.ts';
import { withServer } from './with-server.ts';

const MAX_LISTED_FILES = 10;

interface Flags {
  data: string;
  json?: boolean;
  force?: boolean;
  check?: boolean;
}

function contentsOf({ createdAt, users, problems, submissions, files }: Server.BackupSummary): string {
  return `Made at ${createdAt}. Users: ${users}; problems: ${problems}; submissions: ${submissions}; files: ${files}.`;
}

/** A signal stops the work by way of its clean-up. Lost files make the exit code 1. */
async function report<Summary extends Server.BackupSummary>(
  { json, force }: Flags,
  work: (server: typeof Server, options: Server.BackupOptions) => Promise<Summary>,
  headline: (summary: Summary) => string,
): Promise<void> {
  const [abort, progress] = [new AbortController(), new ProgressLine()];
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => abort.abort());
  const summary = await withServer((server) =>
    work(server, {
      force,
      signal: abort.signal,
      onProgress: (done, total) => progress.show('Files', done, total),
    }),
  ).finally(() => progress.clear());
  console.log(json ? JSON.stringify(summary) : printable(`${headline(summary)}\n${contentsOf(summary)}`));
  if (summary.lost.length === 0) return;
  console.error(`Files that the site had lost or damaged, and that the backup lacks: ${summary.lost.length}`);
  for (const hash of summary.lost.slice(0, MAX_LISTED_FILES)) console.error(`  ${hash}`);
  process.exitCode = 1;
}

function backUp(out: string, flags: Flags): Promise<void> {
  return report(
    flags,
    (server, options) => server.backUp(flags.data, out, options),
    ({ path, bytes }) => `Wrote ${path} (${(bytes / 1024 ** 2).toFixed(1)} MiB).`,
  );
}

function restore(archive: string, flags: Flags): Promise<void> {
  if (flags.check)
    return report(
      flags,
      (server, options) => server.checkBackup(archive, options),
      () => `${archive} is whole.`,
    );
  return report(
    flags,
    (server, options) => server.restore(archive, flags.data, options),
    ({ replaced }) =>
      `Restored into ${flags.data}.${replaced ? ` The site that was there is now in ${replaced}.` : ''}`,
  );
}

export function registerBackup(program: Command): void {
  const command = (name: string, description: string): Command =>
    program.command(name).description(description).addOption(dataOption()).addOption(jsonOption());

  // `--force` has no variable: one that was left set would overwrite data unasked.
  command('backup', 'write the site, running or not, to one archive')
    .argument('<out>', 'the zip to write, or a folder for one that is named by the time')
    .option('--force', 'replace a file of that name')
    .action(backUp);
  command('restore', 'check an archive, and make a data folder of it')
    .argument('<in>', 'a zip from "hakam backup"')
    .option('--force', 'set aside a site that is in the data folder')
    .option('--check', 'only check the archive')
    .action(restore);
}

// What the two commands that keep running have in common: `serve` and `worker`.
import type { Option } from 'commander';
import { setting, UsageError } from './options.ts';

const MIN_SECRET_LENGTH = 16;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

export type LogLevel = (typeof LOG_LEVELS)[number];

export function logLevelOption(): Option {
  return setting('--log-level <level>', 'the least that is logged to stderr')
    .choices(LOG_LEVELS)
    .default(process.stderr.isTTY ? 'warn' : 'info', 'warn at a terminal, else info');
}

/** Not one of commander's parsers, whose complaints repeat the value. */
export function checkSecret(flag: string, secret: string): string {
  if (secret.length >= MIN_SECRET_LENGTH && !/[\s,]/.test(secret)) return secret;
  throw new UsageError(
    `${flag} needs at least ${MIN_SECRET_LENGTH} characters, with no space or comma. Make one with: openssl rand -hex 24`,
  );
}

export function parseWorkerSecrets(list: string | undefined): string[] | undefined {
  return list?.split(',').map((secret) => checkSecret('--worker-secret', secret.trim()));
}

export function untilSignalled(): Promise<void> {
  // Not `once`: under npm, Ctrl+C arrives twice, from the terminal and from npm.
  return new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

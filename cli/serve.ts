import { type Command, InvalidArgumentError, type Option } from 'commander';
import { DEFAULT_SOURCE_LIMIT_BYTES } from '../judge/index.ts';
import type { LoadReport, SiteSettings } from '../server/index.ts';
import type { Site } from '../server/site/start.ts';
import { openJudge } from './open-judge.ts';
import {
  allowUnconfinedOption,
  dataOption,
  integerBetween,
  setting,
  UsageError,
  workersOption,
} from './options.ts';
import {
  checkSecret,
  type LogLevel,
  logLevelOption,
  parseWorkerSecrets,
  untilSignalled,
} from './service-options.ts';
import { printable } from './terminal.ts';

const SITE_LANGUAGES = ['uz', 'en', 'ru'] satisfies SiteSettings['language'][];

interface ServeFlags extends Omit<SiteSettings, 'dataDirectory' | 'workerSecrets'> {
  data: string;
  workers?: number;
  allowUnconfined?: boolean;
  workerSecret?: string;
  logLevel: LogLevel;
}

function count(flags: string, description: string, [min, max]: [number, number], byDefault: number): Option {
  return setting(flags, description).argParser(integerBetween(min, max)).default(byDefault);
}

function parseTimeZone(timeZone: string): string {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    throw new InvalidArgumentError('It must be a time zone name, such as Asia/Tashkent or UTC.');
  }
}

/** An empty host would mean every address, which nobody should get by accident. */
function parseHost(host: string): string {
  if (host.trim() === '')
    throw new InvalidArgumentError('It must be an address, such as 127.0.0.1 or 0.0.0.0.');
  return host;
}

function serveOptions(): Option[] {
  return [
    count('--port <port>', 'the port; 0 picks a free one', [0, 65_535], 3000),
    setting('--host <host>', 'the address; 0.0.0.0 serves the network')
      .argParser(parseHost)
      .default('127.0.0.1'),
    dataOption(),
    workersOption(),
    setting(
      '--processes <n>',
      'how many answer requests (default: one, and up to one a core under load)',
    ).argParser(integerBetween(1, 256)),
    allowUnconfinedOption(),
    setting('--queue <url>', 'a Redis address, through which `hakam worker` gets the judging'),
    setting(
      '--worker-secret <secrets>',
      'what workers must know; several with commas (default: passed through Redis)',
    ),
    setting('--metrics-token <token>', 'the bearer token that opens /metrics (default: admins only)'),
    logLevelOption(),
    setting('--language <code>', "the site's language (default: the browser's)").choices(SITE_LANGUAGES),
    setting('--time-zone <zone>', 'the zone of times on pages')
      .argParser(parseTimeZone)
      .default('Asia/Tashkent'),
    count('--trust-proxy <n>', 'reverse proxies in front of the site', [0, 10], 0),
    count('--source-limit-kib <n>', 'the largest solution', [1, 4096], DEFAULT_SOURCE_LIMIT_BYTES / 1024),
    count('--run-input-limit-kib <n>', "the largest input of a solver's own", [1, 4096], 256),
    count('--unjudged-limit <n>', 'submissions and runs that a user may have waiting', [1, 100_000], 5),
    count('--queue-limit <n>', 'the same for all users together', [1, 1_000_000], 10_000),
    count('--typed-test-limit-mib <n>', 'the largest input or answer typed into a form', [1, 32], 4),
    count('--session-days <n>', 'how long a login lasts at most', [1, 365], 14),
    count('--login-attempts <n>', 'wrong passwords for an account in a window', [1, 100_000], 10),
    count('--login-window-minutes <n>', 'the length of that window', [1, 1440], 5),
    count('--guest-posts-per-minute <n>', 'forms from one address without a login', [1, 1_000_000], 600),
    count('--stream-limit <n>', 'browsers that get live events; the rest poll', [0, 1_000_000], 20_000),
  ];
}

function greeting({ url, reach, setupUrl }: Site, lanUrls: string[]): string {
  const lines = [`Hakam is running at ${url}`];
  if (reach === 'every-address') lines.push(...lanUrls.map((lanUrl) => `On your network: ${lanUrl}`));
  if (setupUrl) lines.push(`Create the first admin (the link works once): ${setupUrl}`);
  if (reach === 'loopback') {
    const script = process.env.npm_lifecycle_event;
    const command = script === 'start' ? 'npm start --' : script === 'dev' ? 'npm run dev --' : 'hakam serve';
    lines.push(`Only this computer can open it. To serve a classroom: ${command} --host 0.0.0.0`);
  }
  return lines.join('\n');
}

async function serve({
  data,
  workers,
  allowUnconfined,
  workerSecret,
  logLevel,
  ...flags
}: ServeFlags): Promise<void> {
  const workerSecrets = parseWorkerSecrets(workerSecret);
  if (flags.metricsToken !== undefined) checkSecret('--metrics-token', flags.metricsToken);
  const stopped = untilSignalled();
  const { createLog } = await import('../server/platform/log.ts');
  const { describeFault, lanUrls, StartError, startSite } = await import('../server/index.ts');

  function onLoad(report: LoadReport): void {
    if (report.kind === 'building') return console.error(`Building the tests of ${report.slug}.`);
    console.error(
      printable(`${report.slug} was not loaded: ${describeFault(report.fault, flags.language ?? 'en')}`),
    );
  }

  const site = await startSite({
    settings: { ...flags, dataDirectory: data, workerSecrets },
    log: createLog(logLevel),
    openJudge: (files) => openJudge({ files, workers, allowUnconfined }),
    onLoad,
  }).catch((error: unknown) => {
    throw error instanceof StartError ? new UsageError(error.message) : error;
  });
  console.log(greeting(site, lanUrls(site.port)));
  await stopped;
  await site.close();
}

export function registerServe(program: Command): void {
  const command = program.command('serve').description('run the site').action(serve);
  for (const option of serveOptions()) command.addOption(option);
}

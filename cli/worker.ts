import { homedir, hostname } from 'node:os';
import { join } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { createJudge, SandboxUnavailableError } from '../judge/index.ts';
import { integerBetween, setting, UsageError, workersOption } from './options.ts';
import { type LogLevel, logLevelOption, parseWorkerSecrets, untilSignalled } from './service-options.ts';

interface WorkerFlags {
  queue: string;
  server?: string;
  workerSecret?: string;
  workers?: number;
  name: string;
  cache?: string;
  cacheMib: number;
  logLevel: LogLevel;
}

function parseServer(address: string): string {
  if (/^https?:\/\//.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new InvalidArgumentError('It must be an address, such as https://judge.example.');
}

async function work({ workerSecret, workers, cache, logLevel, ...flags }: WorkerFlags): Promise<void> {
  const secret = parseWorkerSecrets(workerSecret)?.[0];
  const stopped = untilSignalled();
  const { createLog, StartError, startWorker } = await import('../server/jobs/remote/worker/index.ts');
  try {
    const worker = await startWorker({
      ...flags,
      secret,
      cacheDirectory:
        cache ?? join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hakam', 'workers'),
      // No fallback here: a worker runs other people's code.
      openJudge: (files) => createJudge({ files, workers }),
      log: createLog(logLevel),
    });
    console.log(`The worker ${flags.name} has started, and is looking for the site.`);
    const announced = worker.ready.then((site) => console.log(`It takes jobs from ${site}`));
    await Promise.race([announced.then(() => stopped), stopped]).finally(() => worker.close());
  } catch (error) {
    const isExplained = error instanceof StartError || error instanceof SandboxUnavailableError;
    throw isExplained ? new UsageError(error.message) : error;
  }
}

export function registerWorker(program: Command): void {
  const command = program
    .command('worker')
    .description('judge for a site that runs with --queue')
    .action(work);
  for (const option of [
    setting('--queue <url>', "the site's Redis address").makeOptionMandatory(),
    setting('--server <url>', "the site's address (default: those that it announces)").argParser(parseServer),
    setting('--worker-secret <secret>', "the site's secret, if it has one set"),
    workersOption(),
    setting('--name <name>', 'what the admin page calls it').default(hostname(), 'the host name'),
    setting('--cache <dir>', 'the folder for copies of tests (default: ~/.cache/hakam/workers)'),
    setting('--cache-mib <n>', 'the size of those copies')
      .argParser(integerBetween(1, 10_000_000))
      .default(2048),
    logLevelOption(),
  ])
    command.addOption(option);
}

import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import { HAKAM } from '../baseline.ts';

const KEPT_OUTPUT = 200_000;

/** A program that keeps running, and can be killed and started again. */
export class Daemon {
  /** The end of what it has printed, to stdout and stderr, in all of its lives. */
  output = '';
  /** What the first group of `readyLine` matched at the latest start. */
  announced = '';
  readonly #command: string[];
  readonly #readyLine: RegExp;
  #life: { child: ChildProcess; ended: Promise<unknown> } | undefined;

  constructor(command: string[], readyLine: RegExp) {
    this.#command = command;
    this.#readyLine = readyLine;
  }

  get pid(): number {
    return this.#life!.child.pid!;
  }

  async start(): Promise<this> {
    const [program = '', ...args] = this.#command;
    const child = spawn(program, args, {
      env: { PATH: process.env.PATH },
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    const ended = once(child, 'close');
    this.#life = { child, ended };
    for (const stream of [child.stdout, child.stderr])
      stream.on('data', (chunk) => (this.output = (this.output + chunk).slice(-KEPT_OUTPUT)));
    let printed = '';
    this.announced = await new Promise((resolve, reject) => {
      child.stdout.on('data', (chunk) => {
        const match = this.#readyLine.exec((printed += chunk));
        if (match) resolve(match[1] ?? '');
      });
      ended.then(() => reject(new Error(`${program} ended before it was ready:\n${this.output}`)), reject);
    });
    return this;
  }

  /** Returns the exit code, which is null when the signal killed it. */
  async stop(signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
    this.#life?.child.kill(signal);
    await this.#life?.ended.catch(() => {});
    return this.#life?.child.exitCode ?? null;
  }

  async crashAndRestart(): Promise<void> {
    await this.stop();
    await this.start();
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** It announces its address. `prefix` is a command that runs the rest in its own place. */
export function siteDaemon(dataDirectory: string, flags: string[] = [], prefix: string[] = []): Daemon {
  const command = [
    ...prefix,
    process.execPath,
    HAKAM,
    'serve',
    '--port',
    '0',
    '--data',
    dataDirectory,
    ...flags,
  ];
  return new Daemon(command, /running at (\S+)\n/);
}

export function workerDaemon(queue: string, cacheDirectory: string, flags: string[] = []): Daemon {
  const command = [process.execPath, HAKAM, 'worker', '--queue', queue, '--cache', cacheDirectory, ...flags];
  return new Daemon(command, /takes jobs from (\S+)\n/);
}

/** It judges each solution once, and replays the result as if it had that many threads. */
export function recordedWorkerDaemon(queue: string, cacheDirectory: string, threads: number): Daemon {
  const program = fileURLToPath(new URL('recorded-worker.js', import.meta.url));
  return new Daemon(
    [process.execPath, program, queue, cacheDirectory, String(threads)],
    /takes jobs from (\S+)\n/,
  );
}

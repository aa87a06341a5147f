import { type ChildProcess, spawn, spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../judge/index.ts';

const MAIN = packagePath('dist/cli/main.js');

/** A test's own timeout cannot interrupt a call that blocks. */
export const COMMAND_LIMIT = { timeout: 110_000, killSignal: 'SIGKILL' } as const;

/** Nothing is inherited, so that no `HAKAM_` variable of the developer's reaches a test. */
function environment(variables: Record<string, string>): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, ...variables };
}

/** Runs a `hakam` command to its end. */
export function runCommand(args: string[], input = ''): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [MAIN, ...args], {
    ...COMMAND_LIMIT,
    input,
    encoding: 'utf8',
    env: environment({}),
  });
}

/** `hakam serve`, as built, on a free port. */
export class SiteProcess {
  stdout = '';
  stderr = '';
  url = '';
  readonly #child: ChildProcess;
  readonly #ended: Promise<unknown>;

  constructor(args: string[], variables: Record<string, string> = {}) {
    const env = environment(variables);
    this.#child = spawn(process.execPath, [MAIN, 'serve', '--port', '0', '--workers', '1', ...args], { env });
    this.#child.stdout?.on('data', (chunk) => (this.stdout += chunk));
    this.#child.stderr?.on('data', (chunk) => (this.stderr += chunk));
    this.#ended = once(this.#child, 'exit');
  }

  async ready(): Promise<this> {
    await Promise.race([once(this.#child.stdout!, 'data'), this.#ended]);
    const url = /http:\/\/\S+/.exec(this.stdout)?.[0];
    if (!url) throw new Error(`The site did not start: ${this.stderr}`);
    this.url = url;
    return this;
  }

  /** Returns the exit code, which is null when the signal killed it. */
  async stop(signal: NodeJS.Signals): Promise<number | null> {
    this.#child.kill(signal);
    await this.#ended;
    return this.#child.exitCode;
  }
}

import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Runs a command outside the sandbox, in an empty folder, with the files and streams that a solution gets. */
export function runPlainly(cwd: string, [program, ...args]: string[], input: string) {
  for (const name of ['input.txt', 'INPUT.TXT']) writeFileSync(join(cwd, name), input);
  const stdio = [
    openSync(join(cwd, 'input.txt'), 'r'),
    openSync(join(cwd, 'stdout'), 'w'),
    openSync(join(cwd, 'stderr'), 'w'),
  ];
  const env = { OUTPUT_PATH: 'output.txt', TZ: 'UTC' };
  const { status } = spawnSync(program!, args, { cwd, env, stdio, timeout: 60_000 });
  stdio.forEach((fd) => closeSync(fd));
  const read = (name: string) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'latin1') : '');
  return { exitCode: status, output: read('output.txt') || read('OUTPUT.TXT') || read('stdout') };
}

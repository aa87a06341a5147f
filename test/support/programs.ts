import { spawnSync } from 'node:child_process';

/** Whether a suite that needs this program must be skipped. It says so, and CI fails on a skipped suite. */
export function lacksProgram(program: string, trialArgs = ['-v']): boolean {
  const isLacking = spawnSync(program, trialArgs).status !== 0;
  if (isLacking) process.stderr.write(`Skipping tests that need ${program}: it does not run here.\n`);
  return isLacking;
}

import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';
import { killAll } from './processes.ts';
import { type Usage, watchResources } from './resource-watch.ts';

/** A few times what a run needs, so that only a runaway meets one. */
const BOUNDS: Usage = { memoryMib: 10_240, processes: 400, threads: 3000, diskMib: 4096 };
const REMINDER_INTERVAL_MS = 60_000;

function describe({ memoryMib, processes, threads, diskMib }: Usage): string {
  return `${memoryMib} MiB of memory, ${processes} processes, ${threads} threads, ${diskMib} MiB of disk`;
}

/** Gives a run a temporary folder of its own, keeps it within bounds, and prints its peaks. */
export default function setUp(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'hakam-run-'));
  // Some tests act as another user.
  chmodSync(folder, 0o1777);
  process.env.TMPDIR = folder;
  project.provide('runFolder', folder);
  const removeFolder = () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  if (process.platform !== 'linux') return removeFolder;

  const watch = watchResources({
    root: process.pid,
    folder,
    bounds: BOUNDS,
    onExcess(measure, value) {
      console.error(`The run was stopped: ${measure} reached ${value}, and its bound is ${BOUNDS[measure]}.`);
      process.exit(1);
    },
  });
  // A site or a Redis that a failed test left running would otherwise outlive the run.
  process.once('exit', () => {
    killAll(watch.descendants.list());
    removeFolder();
  });
  // A run that never reaches its end still leaves figures in its log.
  const reminder = setInterval(
    () => console.log(`Peaks so far: ${describe(watch.peaks)}.`),
    REMINDER_INTERVAL_MS,
  );
  if (process.stdout.isTTY) clearInterval(reminder);
  return () => {
    clearInterval(reminder);
    watch.stop();
    console.log(`Peaks: ${describe(watch.peaks)}.`);
  };
}

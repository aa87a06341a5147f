import { freemem } from 'node:os';
import type { Limits } from '../problem/model.ts';

/** Standard output and error, `output.txt` and the report, each of which may grow to the output limit. */
const FILES_A_RUN = 4;

/** The most that one run can take from the host. */
export function reservedMib({ memoryLimitMib, outputLimitMib }: Limits): number {
  return memoryLimitMib + FILES_A_RUN * outputLimitMib;
}

/** Reading it opens several files, and the pool asks before every batch. */
const FRESH_MS = 100;
let last = { freeMib: 0, atMs: -Infinity };

/** Node's `availableMemory` would take a container's file cache for memory in use. */
export function freeMemoryMib(): number {
  if (performance.now() - last.atMs > FRESH_MS) {
    const containerBytes = (process.constrainedMemory() || Infinity) - process.memoryUsage.rss();
    last = { freeMib: Math.min(freemem(), containerBytes) / 2 ** 20, atMs: performance.now() };
  }
  return last.freeMib;
}

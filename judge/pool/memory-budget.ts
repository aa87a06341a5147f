import { freemem } from 'node:os';
import type { Limits } from '../problem/model.ts';

/** Standard output and error, `output.txt` and the report, each of which may grow to the output limit. */
const FILES_A_RUN = 4;

/** The most that one run can take from the host. */
export function reservedMib({ memoryLimitMib, outputLimitMib }: Limits): number {
  return memoryLimitMib + FILES_A_RUN * outputLimitMib;
}

/** Node's `availableMemory` would take a container's file cache for memory in use. */
export function freeMemoryMib(): number {
  const containerBytes = (process.constrainedMemory() || Infinity) - process.memoryUsage.rss();
  return Math.min(freemem(), containerBytes) / 2 ** 20;
}

import os from 'node:os';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import { WORKING_FOLDER } from '../job.ts';
import { makeClocksRestartable } from './clocks.ts';

/** Node's own version reads /proc. */
function memoryUsage(): NodeJS.MemoryUsage {
  const heap = getHeapStatistics();
  return {
    rss: process.resourceUsage().maxRSS * 1024,
    heapTotal: heap.total_heap_size,
    heapUsed: heap.used_heap_size,
    external: heap.external_memory,
    arrayBuffers: heap.external_memory,
  };
}

let seedCount = 0;

/** V8 seeds a context's `Math.random` from a flag at its first use, which the fork server never makes. */
export function seedNextContext(): void {
  setFlagsFromString(`--random-seed=${process.hrtime()[1] + ++seedCount}`);
}

/** Setting a flag costs a tenth of a small test, so only a child that wants random numbers does it. */
function seedRandomAtFirstUse(): void {
  const { random: nativeRandom } = Math;
  let isSeeded = false;
  Math.random = function random() {
    if (!isSeeded) seedNextContext();
    isSeeded = true;
    return nativeRandom();
  };
}

/** These ask the kernel about the host, which a child may not do. Solutions call them to tell a judge from home. */
function describeOwnHost(): void {
  Object.assign(os, {
    hostname: () => 'sandbox',
    homedir: () => WORKING_FOLDER,
    userInfo: () => ({ uid: -1, gid: -1, username: 'sandbox', homedir: WORKING_FOLDER, shell: null }),
    uptime: () => process.uptime(),
    networkInterfaces: () => ({}),
    getPriority: () => 0,
    totalmem: () => getHeapStatistics().heap_size_limit,
    freemem: () => getHeapStatistics().total_available_size,
  });
}

/** Makes every child look like a Node process of its own, not like a copy of the fork server. */
export function disguiseForkServer(): void {
  makeClocksRestartable();
  seedRandomAtFirstUse();
  describeOwnHost();
  delete process.env.LD_PRELOAD;
  delete process.env.LD_LIBRARY_PATH;
  Object.assign(process, {
    execArgv: [],
    execPath: 'node',
    cwd: () => WORKING_FOLDER,
    memoryUsage: Object.assign(memoryUsage, { rss: () => memoryUsage().rss }),
  });
}

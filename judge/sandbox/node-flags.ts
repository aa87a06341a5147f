import { readFileSync } from 'node:fs';

const MAX_STACK_MIB = 512;

/** Room for native frames beyond the depth at which V8 throws. */
export const STACK_MARGIN_MIB = 8;

export const RUNTIME_FLAGS = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];

/** Below the memory limit, so that endless recursion ends in an error that names it. */
export function stackMib(memoryLimitMib: number): number {
  return Math.min(Math.floor(memoryLimitMib * 0.75), MAX_STACK_MIB);
}

/** V8 must not be promised more stack than the host's hard limit allows. */
export function availableStackMib(): number {
  const hardLimitBytes = /^Max stack size\s+\S+\s+(\d+)/m.exec(
    readFileSync('/proc/self/limits', 'utf8'),
  )?.[1];
  return hardLimitBytes
    ? Math.max(1, Math.floor(Number(hardLimitBytes) / 2 ** 20) - STACK_MARGIN_MIB)
    : Infinity;
}

/**
 * V8 paces its collector by these sizes, so they must fit the limit or garbage alone would pass it. They cannot allow
 * for typed arrays, which lie outside the heap. A frugal heap does, by collecting more often, at a cost in speed.
 */
export function heapFlags(memoryLimitMib: number, isFrugal = false): string[] {
  const semiSpaceMib = (memoryLimitMib < 256 ? 8 : 16) / (isFrugal ? 2 : 1);
  return [
    `--max-semi-space-size=${semiSpaceMib}`,
    // Only V8 13 has this. It sets how many dead buffers pile up before a collection.
    ...(parseInt(process.versions.v8) === 13
      ? [`--scavenger-max-new-space-capacity-mb=${semiSpaceMib / 2}`]
      : []),
    `--max-old-space-size=${memoryLimitMib - 2 * semiSpaceMib}`,
    ...(isFrugal
      ? ['--heap-growing-percent=20']
      : // V8 takes a small heap for a small device, and would collect twice as often as plain Node does.
        ['--heap-growing-percent=300', `--initial-old-space-size=${Math.floor(memoryLimitMib * 0.375)}`]),
  ];
}

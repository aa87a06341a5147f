import { statSync } from 'node:fs';
import {
  DEFAULT_LIMITS,
  type Limits,
  MAX_MEMORY_LIMIT_MIB,
  MAX_OUTPUT_LIMIT_MIB,
  MAX_TIME_LIMIT_MS,
  MIN_MEMORY_LIMIT_MIB,
  type PackagedTest,
} from '../problem/model.ts';
import type { Notes } from './notes.ts';

/** A limit that is cut down to the most that Hakam allows could fail a right solution, so that is an omission. */
export function fitLimits(
  notes: Notes,
  path: string,
  wanted: Limits,
): { limits: Limits; raisedFromMemoryMib?: number } {
  function atMost(name: string, value: number, most: number, unit: string): number {
    if (value > most) notes.add('omission', path, `${name}: ${value} ${unit} > ${most} ${unit}`);
    return Math.min(value, most);
  }
  const memory = atMost('memory', wanted.memoryLimitMib, MAX_MEMORY_LIMIT_MIB, 'MiB');
  return {
    limits: {
      timeLimitMs: atMost('time', wanted.timeLimitMs, MAX_TIME_LIMIT_MS, 'ms'),
      memoryLimitMib: Math.max(memory, MIN_MEMORY_LIMIT_MIB),
      outputLimitMib: atMost('output', wanted.outputLimitMib, MAX_OUTPUT_LIMIT_MIB, 'MiB'),
    },
    raisedFromMemoryMib: memory < MIN_MEMORY_LIMIT_MIB ? memory : undefined,
  };
}

/** For a package that states none: room for twice its largest answer. */
export function outputLimitFor(tests: PackagedTest[]): number {
  const largest = tests.reduce(
    (most, { answerPath }) => Math.max(most, answerPath ? statSync(answerPath).size : 0),
    0,
  );
  return Math.min(
    Math.max(DEFAULT_LIMITS.outputLimitMib, Math.ceil((2 * largest) / 2 ** 20)),
    MAX_OUTPUT_LIMIT_MIB,
  );
}

import type { Benchmark } from './measure.ts';
import { costs } from './operations/costs.ts';
import { embeddedFaults, faults } from './operations/faults.ts';
import { load } from './operations/load.ts';

export const OPERATIONS: Record<string, Benchmark> = {
  load,
  costs,
  faults,
  'embedded-faults': embeddedFaults,
};

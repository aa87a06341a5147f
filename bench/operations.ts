import type { Benchmark } from './measure.ts';
import { contest } from './operations/contest.ts';
import { costs } from './operations/costs.ts';
import { embeddedFaults, faults } from './operations/faults.ts';
import { load } from './operations/load.ts';
import { processes } from './operations/site-processes.ts';

export const OPERATIONS: Record<string, Benchmark> = {
  load,
  costs,
  processes,
  contest,
  faults,
  'embedded-faults': embeddedFaults,
};

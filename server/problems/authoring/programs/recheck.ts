import { z } from 'zod';
import {
  type BuildOptions,
  type Judge,
  ProblemError,
  type TestCase,
  type TestCheck,
} from '../../../../judge/index.ts';
import { having } from '../../../jobs/index.ts';
import { testShape } from '../tests/batch.ts';
import type { Kit, Role } from './slots.ts';

export const RECHECKED_ROLES: Role[] = ['reference', 'validator', 'checker', 'interactor'];

const entriesShape = z.array(
  z.object({ number: z.int(), name: z.string(), check: having<TestCheck>('status') }),
);

export const recheckShape = z.object({
  /** As they will be stored. */
  tests: z.array(testShape),
  /** The tests whose answer changes. */
  changed: entriesShape,
  /** The tests that the new program objects to or fails on. They stay as they are. */
  failed: entriesShape,
});
export type Recheck = z.output<typeof recheckShape>;

/** What a new program makes of the stored tests. Only a reference solver changes answers. */
export async function recheck(
  judge: Judge,
  role: Role,
  { rules, tools }: Kit,
  tests: TestCase[],
  options: BuildOptions,
): Promise<Recheck> {
  const tried = role === 'validator' ? { validators: tools.validators } : { ...tools, validators: [] };
  const checks = await judge.checkTests(tests, tried, rules, options).catch((error: unknown) => {
    // A package's programs must be replaceable one at a time, while the others cannot run yet.
    if (error instanceof ProblemError && ['needs-install', 'does-not-compile'].includes(error.fault.kind))
      return [];
    throw error;
  });
  const found: Recheck = { tests: [...tests], changed: [], failed: [] };
  for (const [index, check] of checks.entries()) {
    const test = tests[index]!;
    const entry = { number: index + 1, name: test.name, check };
    if (check.status === 'ready') {
      // An example's dialogue may be hand-written, and holds for as long as the interactor does.
      if (check.dialogue && (role === 'interactor' || !test.dialogue))
        found.tests[index] = { ...test, dialogue: check.dialogue };
    } else if (check.status === 'answer-disagrees' && role === 'reference') {
      found.tests[index] = { ...test, answer: check.referenceAnswer };
      found.changed.push(entry);
    } else {
      found.failed.push(entry);
    }
  }
  return found;
}

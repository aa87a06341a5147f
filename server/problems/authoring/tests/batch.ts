import {
  type Conversion,
  evenGroups,
  type FileStore,
  identityOf,
  type Preview,
  type TestCase,
  type TestCheck,
  type TestDraft,
  type TestGroup,
} from '../../../../judge/index.ts';
import { having } from '../../../jobs/index.ts';
import { Refusal } from '../../../platform/index.ts';
import type { TestFile, TestSetContent } from '../../catalog/problem.ts';
import { snippetOf } from './test-browser.ts';
import { addTests } from './test-changes.ts';

const MAX_SHOWN_ROWS = 60;

export const testShape = having<TestCase>('name', 'isExample', 'input', 'answer');

/** A test on its way in, with its files stored. */
export interface Incoming extends TestDraft, Pick<TestCase, 'name' | 'isExample' | 'group'> {
  conversions?: Conversion[];
}

/** In the order of how much they need a setter's eye. `filled` got its answer from the reference solver. */
const STATUSES = [
  'validator-failed',
  'checker-failed',
  'reference-failed',
  'invalid-input',
  'missing-answer',
  'answer-disagrees',
  'unchecked',
  'duplicate',
  'filled',
  'ready',
] as const;

export interface Row extends Incoming {
  status: (typeof STATUSES)[number];
  check?: TestCheck;
  /** The test that has the same input. */
  twin?: string;
}

export interface BatchPreview {
  counts: [Row['status'], number][];
  conversions: [Conversion, number][];
  shown: (Row & { previews: Partial<Record<TestFile, Preview>> })[];
  total: number;
  goodCount: number;
  disputedCount: number;
}

/** `checks` ends early where a validator or a checker broke. */
export function rowsOf(incoming: Incoming[], checks: TestCheck[], kept: TestCase[]): Row[] {
  const names = new Map(kept.map((test) => [identityOf(test), test.name]));
  return incoming.map((test, index): Row => {
    const [check, twin] = [checks[index], names.get(identityOf(test))];
    if (twin !== undefined) return { ...test, twin, status: 'duplicate' };
    if (check?.status !== 'ready') return { ...test, check, status: check?.status ?? 'unchecked' };
    names.set(identityOf(test), test.name);
    return {
      ...test,
      check,
      answer: check.answer,
      status: test.answer || check.dialogue ? 'ready' : 'filled',
    };
  });
}

function tally<Key>(keys: Key[]): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts];
}

export function previewOf(rows: Row[], files: FileStore): BatchPreview {
  const sorted = rows.toSorted((a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status));
  return {
    counts: tally(sorted.map(({ status }) => status)),
    conversions: tally(rows.flatMap(({ conversions = [] }) => conversions)),
    shown: sorted.slice(0, MAX_SHOWN_ROWS).map((row) => ({
      ...row,
      previews: { input: snippetOf(files, row.input), answer: row.answer && snippetOf(files, row.answer) },
    })),
    total: rows.length,
    goodCount: rows.filter(({ check }) => check?.status === 'ready').length,
    disputedCount: rows.filter(({ status }) => status === 'answer-disagrees').length,
  };
}

/** The tests to store. One whose answer is disputed goes in only with the reference solver's. */
export function acceptedTests(rows: Row[], takesReference: boolean): TestCase[] {
  return rows.flatMap(({ name, isExample, group, input, check }) => {
    const test = { name, isExample, group, input };
    if (check?.status === 'ready') return [{ ...test, answer: check.answer, dialogue: check.dialogue }];
    return check?.status === 'answer-disagrees' && takesReference
      ? [{ ...test, answer: check.referenceAnswer }]
      : [];
  });
}

/** A problem's first subtasks share 100 points. Later ones start with none, for the admin to set. */
function withGroupsOf(tests: TestCase[], groups: TestGroup[] = []): TestGroup[] | undefined {
  const names = new Set(tests.flatMap(({ group }) => group ?? []));
  const missing = evenGroups([...names].filter((name) => !groups.some((group) => group.name === name)));
  const all = groups.length > 0 ? [...groups, ...missing.map((group) => ({ ...group, points: 0 }))] : missing;
  return all.length > 0 ? all : undefined;
}

export function withBatch(
  { rules, tests }: TestSetContent,
  added: TestCase[],
  isReplacing: boolean,
): Partial<TestSetContent> {
  const groups = withGroupsOf(added, rules.groups);
  if (rules.grading && groups?.length !== rules.groups?.length)
    throw new Refusal('conflict', ['subtasks.graded.fixed']);
  return {
    rules: { ...rules, groups },
    tests: addTests(isReplacing ? [] : tests, added),
  };
}

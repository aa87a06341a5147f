// Each change is applied to the tests as they are at that moment, and not as the setter's page showed them.
// So changes to different tests merge, a repeated change does nothing, and a clash is refused.
import { isDeepStrictEqual } from 'node:util';
import { identityOf, MAX_TESTS, type TestCase } from '../../../../judge/index.ts';
import { Refusal } from '../../../platform/index.ts';
import { ClashRefusal } from './refusals.ts';

export type TestContent = Omit<TestCase, 'name'>;

function holds(test: TestCase | undefined, content: TestContent): boolean {
  const partsOf = ({ input, answer, isExample, group }: TestContent): unknown[] => [
    input,
    answer,
    isExample,
    group,
  ];
  return test !== undefined && isDeepStrictEqual(partsOf(test), partsOf(content));
}

export function findTwin(tests: TestCase[], content: Pick<TestCase, 'input' | 'group'>): number {
  return tests.findIndex((test) => identityOf(test) === identityOf(content));
}

function refuseDuplicate(index: number): never {
  throw new Refusal('conflict', ['tests.duplicate', { number: index + 1 }], { field: 'input' });
}

/** Leaves out those whose input is there already, and gives the rest names of their own. */
export function addTests(tests: TestCase[], added: TestCase[]): TestCase[] {
  const [names, inputs] = [new Set(tests.map(({ name }) => name)), new Set(tests.map(identityOf))];
  const all = [...tests];
  for (const test of added) {
    if (inputs.has(identityOf(test))) continue;
    const stem = /^(sample|secret)\//.test(test.name)
      ? test.name
      : `${test.isExample ? 'sample' : 'secret'}/${test.name}`;
    let name = stem;
    for (let copy = 2; names.has(name); copy++) name = `${stem}-${copy}`;
    names.add(name);
    inputs.add(identityOf(test));
    all.push({ ...test, name });
  }
  if (all.length > MAX_TESTS) throw new Refusal('conflict', ['tests.too-many', { limit: MAX_TESTS }]);
  return all;
}

export function addTest(tests: TestCase[], test: TestCase): TestCase[] {
  const twin = findTwin(tests, test);
  if (twin >= 0 && !holds(tests[twin], test)) refuseDuplicate(twin);
  return addTests(tests, [test]);
}

/** `seen` is the test as it was when the admin opened it. */
export function replaceTest(tests: TestCase[], seen: TestCase, content: TestContent): TestCase[] {
  const index = tests.findIndex(({ name }) => name === seen.name);
  if (holds(tests[index], content)) return tests;
  if (!holds(tests[index], seen)) throw new ClashRefusal();
  const twin = findTwin(tests, content);
  if (twin >= 0 && identityOf(content) !== identityOf(seen)) refuseDuplicate(twin);
  return tests.with(index, { ...content, name: seen.name });
}

export function removeTests(tests: TestCase[], seen: TestCase[]): TestCase[] {
  const doomed = new Map(seen.map((test) => [test.name, test]));
  if (tests.some((test) => doomed.has(test.name) && !holds(doomed.get(test.name), test)))
    throw new ClashRefusal();
  return tests.filter(({ name }) => !doomed.has(name));
}

export function amendTests(tests: TestCase[], seen: TestCase[], change: Partial<TestContent>): TestCase[] {
  const current = new Map(tests.map((test) => [test.name, test]));
  for (const test of seen) {
    const found = current.get(test.name);
    if (!found || !(holds(found, test) || holds(found, { ...test, ...change }))) throw new ClashRefusal();
    current.set(test.name, { ...found, ...change });
  }
  return [...current.values()];
}

/** The first of them gets the place `number`, from 1, as far as examples and subtasks allow. */
export function moveTests(tests: TestCase[], seen: TestCase[], number: number): TestCase[] {
  const names = new Set(seen.map(({ name }) => name));
  const moved = tests.filter(({ name }) => names.has(name));
  return tests.filter(({ name }) => !names.has(name)).toSpliced(number - 1, 0, ...moved);
}

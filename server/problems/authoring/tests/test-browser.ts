import {
  type FileRef,
  type FileStore,
  findDuplicates,
  type Preview,
  type TestCase,
  type TestGroup,
} from '../../../../judge/index.ts';
import { type Paged, paged, Refusal, type User } from '../../../platform/index.ts';
import type { Problem, TestFile, TestSetVersion } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';

export const TESTS_PER_PAGE = 25;
const LIST_PREVIEW_BYTES = 120;
const LARGE_PREVIEW_BYTES = 2048;
const MAX_EDITABLE_BYTES = 256 * 1024;

/** Versions never change, so an address always means the same test. */
export interface TestAddress {
  slug: string;
  version: number;
  number: number;
}

/** Without `numbers`, it is all the tests of the version. */
export interface Selection extends Omit<TestAddress, 'number'> {
  numbers?: number[];
}

export interface NumberedTest {
  number: number;
  test: TestCase;
}

export interface TestList {
  testSet: TestSetVersion;
  /** `twin` names an earlier test with the same input. */
  found: Paged<NumberedTest & { twin?: string; previews: Record<TestFile, Preview> }>;
}

export function snippetOf(files: FileStore, file: FileRef): Preview {
  return files.preview(file, LIST_PREVIEW_BYTES);
}

export interface OpenTest {
  problem: Problem;
  /** The subtasks that it may be put in. */
  groups: TestGroup[];
  address: TestAddress;
  test: TestCase;
  /** Whole, or else cut because a textarea could not give the file back unharmed. */
  texts: Record<TestFile, Preview>;
}

/** A problem's tests, hidden ones included, for admins. */
export class TestBrowser {
  constructor(private readonly use: Uses<'problemEditor' | 'testSets' | 'files'>) {}

  list(actor: User, slug: string, wanted: number): TestList {
    const { testSets, files, problemEditor } = this.use;
    const { testSetId } = problemEditor.open(actor, slug);
    const tests = testSets.tests(testSetId);
    const twins = findDuplicates(tests);
    const found = paged({ total: tests.length, size: TESTS_PER_PAGE, wanted }, ({ offset, limit }) =>
      tests.slice(offset, offset + limit).map((test, index) => ({
        number: offset + index + 1,
        test,
        twin: twins.get(test.name),
        previews: { input: snippetOf(files, test.input), answer: snippetOf(files, test.answer) },
      })),
    );
    return { testSet: testSets.get(testSetId), found };
  }

  select(actor: User, { slug, version, numbers }: Selection): NumberedTest[] {
    const testSet = this.use.testSets.find(this.use.problemEditor.open(actor, slug).id, version);
    const tests = testSet ? this.use.testSets.tests(testSet.id) : [];
    const wanted = numbers && new Set(numbers);
    const chosen = tests
      .map((test, index) => ({ test, number: index + 1 }))
      .filter(({ number }) => wanted?.has(number) ?? true);
    if (wanted?.size === 0) throw new Refusal('invalid', ['bulk.none'], { field: 'numbers' });
    if (chosen.length < (wanted?.size ?? 1))
      throw new Refusal('not-found', ['tests.unknown'], { field: 'numbers' });
    return chosen;
  }

  groupNames(actor: User, { slug, version }: Selection): string[] {
    const testSet = this.use.testSets.find(this.use.problemEditor.open(actor, slug).id, version);
    return testSet?.rules.groups?.map(({ name }) => name) ?? [];
  }

  open(actor: User, address: TestAddress): OpenTest {
    const { test } = this.select(actor, { ...address, numbers: [address.number] })[0]!;
    const problem = this.use.problemEditor.open(actor, address.slug);
    return {
      problem,
      groups: this.use.testSets.get(problem.testSetId).rules.groups ?? [],
      address,
      test,
      texts: { input: this.#text(test.input), answer: this.#text(test.answer) },
    };
  }

  /** The same test in the current version, unless it has been deleted. */
  reopen(actor: User, { address: { slug }, test }: OpenTest): OpenTest | undefined {
    const { testSetId } = this.use.problemEditor.open(actor, slug);
    const number = this.use.testSets.tests(testSetId).findIndex(({ name }) => name === test.name) + 1;
    const { version } = this.use.testSets.get(testSetId);
    return number > 0 ? this.open(actor, { slug, version, number }) : undefined;
  }

  path(test: TestCase, file: TestFile): string {
    return this.use.files.path(test[file]);
  }

  #text(file: FileRef): Preview {
    const whole = file.bytes <= MAX_EDITABLE_BYTES ? this.use.files.preview(file, file.bytes) : undefined;
    // HTML cannot carry a NUL.
    if (whole && !whole.text.includes('\0')) return whole;
    return { text: this.use.files.preview(file, LARGE_PREVIEW_BYTES).text, isCut: true };
  }
}

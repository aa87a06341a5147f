import { isDeepStrictEqual } from 'node:util';
import {
  type FileRef,
  MAX_TESTS,
  normalizeTestText,
  type TestCase,
  type TestDraft,
} from '../../../../judge/index.ts';
import { type Fields, readChoice, readInteger, Refusal, type User } from '../../../platform/index.ts';
import type { Problem, TestFile, TestSetContent } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';
import type { Edit } from '../problem-editor.ts';
import { CheckRefusal } from './refusals.ts';
import { withSubtaskArguments } from './subtask-arguments.ts';
import type { OpenTest, Selection, TestAddress } from './test-browser.ts';
import {
  addTest,
  amendTests,
  findTwin,
  moveTests,
  removeTests,
  replaceTest,
  type TestContent,
} from './test-changes.ts';

export const BULK_ACTIONS = ['example', 'secret', 'group', 'move', 'delete'] as const;

/** An empty answer is left to the reference solver. An empty field for a file too large to show keeps it. */
export interface TypedTest extends Record<TestFile, string> {
  isExample: boolean;
  /** See `readGroup`. */
  group?: string;
  /** Ignore the answer, typed or kept, and take the reference solver's. */
  useReference: boolean;
}

export interface Saved {
  number: number;
  isChanged: boolean;
}

/** An empty name is no subtask. With none given it is the last, which usually has no limits of its own. */
export function readGroup(
  fields: Pick<TypedTest, 'group'> | Fields,
  { groups = [] }: TestSetContent['rules'],
): string | undefined {
  return (
    readChoice({ group: fields.group ?? groups.at(-1)?.name ?? '' }, 'group', [
      '',
      ...groups.map(({ name }) => name),
    ]) || undefined
  );
}

export function groupOfTyped(typed: TypedTest, rules: TestSetContent['rules']): string | undefined {
  return typed.isExample ? undefined : readGroup(typed, rules);
}

type Dependencies = Uses<
  'testSets' | 'versions' | 'testBrowser' | 'problemEditor' | 'files' | 'judge' | 'settings'
>;

/** Changes a problem's tests. Each change is checked first, and then makes one new version. */
export class TestEditor {
  constructor(private readonly use: Dependencies) {}

  async add(actor: User, slug: string, typed: TypedTest): Promise<Saved> {
    const problem = this.use.problemEditor.open(actor, slug);
    const test = { ...(await this.#check(actor, problem, typed)), name: this.nameOfTyped(problem) };
    const isChanged = await this.#change(actor, problem, ['tests-added', '1'], ({ tests }) => ({
      tests: addTest(tests, test),
    }));
    return { isChanged, number: this.#numberOf(actor, slug, test) };
  }

  async edit(actor: User, address: TestAddress, typed: TypedTest): Promise<Saved> {
    const opened = this.use.testBrowser.open(actor, address);
    const content = await this.#check(actor, opened.problem, typed, opened);
    const isChanged = await this.#change(
      actor,
      opened.problem,
      ['tests-edited', opened.test.name],
      ({ tests }) => ({
        tests: replaceTest(tests, opened.test, content),
      }),
    );
    return { isChanged, number: this.#numberOf(actor, address.slug, content) };
  }

  /** `details` holds the `group` or the `position` that the action needs. */
  async changeMany(
    actor: User,
    selection: Selection,
    action: (typeof BULK_ACTIONS)[number],
    details: Fields = {},
  ): Promise<void> {
    const seen = this.use.testBrowser.select(actor, selection).map(({ test }) => test);
    const [examples, hidden] = [
      seen.filter((test) => test.isExample),
      seen.filter((test) => !test.isExample),
    ];
    const problem = this.use.problemEditor.open(actor, selection.slug);
    const logged: Edit['logged'] = [
      action === 'delete' ? 'tests-deleted' : 'tests-edited',
      seen.length > 1 ? String(seen.length) : seen[0]!.name,
    ];
    await this.#change(actor, problem, logged, ({ tests, rules }) => {
      const changes: Record<typeof action, () => TestCase[]> = {
        example: () => amendTests(tests, seen, { isExample: true, group: undefined }),
        secret: () => amendTests(tests, examples, { isExample: false, group: readGroup(details, rules) }),
        group: () => amendTests(tests, hidden, { group: readGroup(details, rules) }),
        move: () => moveTests(tests, seen, readInteger(details, 'position', 1, MAX_TESTS)),
        delete: () => removeTests(tests, seen),
      };
      return { tests: changes[action]() };
    });
  }

  /** Named after the version that it makes, so that no name is ever used twice. */
  nameOfTyped({ id }: Problem): string {
    return `added-${this.use.versions.latest(id) + 1}`;
  }

  async store(typed: TypedTest, opened?: OpenTest): Promise<TestDraft> {
    const kept = (file: TestFile): FileRef | undefined =>
      typed[file] === '' && opened?.texts[file].isCut ? opened.test[file] : undefined;
    const inputText = this.#normalize(typed, 'input');
    const answerText = typed.useReference ? '' : this.#normalize(typed, 'answer');
    const { files } = this.use;
    const input = kept('input') ?? (await files.put(inputText));
    if (answerText !== '') return { input, answer: await files.put(answerText) };
    return { input, answer: typed.useReference ? undefined : kept('answer') };
  }

  /** `problem` is as it was when the tests were checked, and others may have changed it since. */
  asEdit(
    problem: Pick<Problem, 'testSetId'>,
    logged: Edit['logged'],
    change: (content: TestSetContent) => Partial<TestSetContent>,
  ): Edit {
    const checkedWith = this.use.testSets.get(problem.testSetId);
    return {
      logged,
      apply(content) {
        if (isDeepStrictEqual([content.rules, content.tools], [checkedWith.rules, checkedWith.tools]))
          return withSubtaskArguments(content, change(content));
        throw new Refusal('conflict', ['tests.rules-changed']);
      },
    };
  }

  #change(
    actor: User,
    problem: Problem,
    logged: Edit['logged'],
    change: (content: TestSetContent) => Partial<TestSetContent>,
  ): Promise<boolean> {
    return this.use.problemEditor.change(actor, problem.slug, this.asEdit(problem, logged, change));
  }

  async #check(actor: User, problem: Problem, typed: TypedTest, opened?: OpenTest): Promise<TestContent> {
    const { tools, rules } = this.use.testSets.get(problem.testSetId);
    const group = groupOfTyped(typed, rules);
    const draft = await this.store(typed, opened);
    const check = await this.use.judge.checkTest(draft, tools, rules, { owner: `user:${actor.id}` });
    if (check.status !== 'ready') throw new CheckRefusal(check);
    return {
      input: draft.input,
      answer: check.answer,
      dialogue: check.dialogue,
      isExample: typed.isExample,
      group,
    };
  }

  #normalize(typed: TypedTest, field: TestFile): string {
    const text = normalizeTestText(typed[field]);
    const limitMib = this.use.settings.typedTestLimitMib;
    if (Buffer.byteLength(text) <= limitMib * 1024 ** 2) return text;
    throw new Refusal('too-large', ['tests.too-large', { limitMib }], { field });
  }

  #numberOf(actor: User, slug: string, content: TestContent): number {
    return findTwin(this.use.testSets.tests(this.use.problemEditor.open(actor, slug).testSetId), content) + 1;
  }
}

import { z } from 'zod';
import type { LeftOutFiles, Source, TestCase } from '../../../../judge/index.ts';
import { type Findings, having, type Job, JobFault, type JobKind, type JobRun } from '../../../jobs/index.ts';
import {
  type Fields,
  nextSlice,
  readChoice,
  readInteger,
  Refusal,
  type Upload,
  type User,
} from '../../../platform/index.ts';
import { type Problem, problemSubject } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';
import type { Edit } from '../problem-editor.ts';
import { errorsShape } from '../publishing-checks.ts';
import {
  acceptedTests,
  type BatchPreview,
  type Incoming,
  previewOf,
  rowsOf,
  testShape,
  withBatch,
} from './batch.ts';
import { readRanges } from './number-ranges.ts';
import { groupOfTyped, readGroup, type TypedTest } from './test-editor.ts';
import { unpackTests } from './unpack.ts';

const MAX_ARGUMENTS_LENGTH = 200;

const uploadedShape = z.object({
  from: z.literal('upload'),
  group: z.string().optional(),
  hasSubtasks: z.boolean(),
});
const generatedShape = z.object({
  from: z.literal('generator'),
  group: z.string().optional(),
  generator: z.string(),
  source: having<Source>('language', 'text'),
  seeds: z.array(z.int()),
  size: z.int(),
  args: z.array(z.string()),
});
const inputShape = z.object({
  /** The version whose programs check the tests. */
  problem: z.object({ slug: z.string(), testSetId: z.int() }),
  isReplacing: z.boolean(),
  tests: z.discriminatedUnion('from', [
    z.object({ from: z.literal('form'), test: having<Incoming>('name', 'input') }),
    uploadedShape,
    generatedShape,
  ]),
});
const resultShape = z.object({
  preview: having<BatchPreview>('counts', 'shown', 'goodCount', 'disputedCount'),
  leftOut: having<LeftOutFiles>('skipped', 'unpaired').optional(),
  replacedCount: z.int(),
  /** The tests to add, without and with those whose answer is disputed. */
  good: z.array(testShape),
  withReference: z.array(testShape),
  /** What keeps each of the two from a published problem. */
  errors: errorsShape,
  referenceErrors: errorsShape,
});

type Input = z.output<typeof inputShape>;
type Result = z.output<typeof resultShape>;
type Gathered = Pick<Result, 'leftOut'> & { incoming: Incoming[] };

function findingsOf({
  preview,
  leftOut,
  replacedCount: removed,
  errors = [],
  referenceErrors = [],
}: Result): Findings {
  const { goodCount, disputedCount } = preview;
  const choices: Findings['choices'] = [];
  if (goodCount > 0 && errors.length === 0) {
    const values = { count: goodCount, removed };
    choices.push({ label: removed > 0 ? ['test-upload.replace-all', values] : ['test-upload.add', values] });
  }
  if (disputedCount > 0 && referenceErrors.length === 0) {
    const values = { count: goodCount + disputedCount, removed };
    choices.push({
      label:
        removed > 0
          ? ['test-upload.replace-with-reference', values]
          : ['test-upload.add-with-reference', values],
      value: 'reference',
    });
  }
  return {
    ...preview,
    leftOut,
    replacedCount: removed,
    errors: errors.length > 0 ? errors : referenceErrors,
    choices,
  };
}

type Dependencies = Uses<
  'problems' | 'testSets' | 'problemEditor' | 'testEditor' | 'jobs' | 'files' | 'judge'
>;

/** Brings tests in, in jobs that check each one and end in a preview. */
export class TestUpload {
  readonly #kind: JobKind<Input, Result>;

  constructor(private readonly use: Dependencies) {
    this.#kind = use.jobs.define({
      kind: 'tests',
      input: inputShape,
      result: resultShape,
      authorize: (actor, { problem }) => use.problemEditor.open(actor, problem.slug),
      run: (input, run) => this.#run(input, run),
      next: (result) => (findingsOf(result).choices?.length ? 'review' : 'done'),
      apply: (actor, { input, result }, choice) =>
        choice === 'reference'
          ? this.#apply(actor, input, result.withReference, result.referenceErrors)
          : this.#apply(actor, input, result.good, result.errors),
      show: (_, { result }) => findingsOf(result),
    });
  }

  async fromTyped(actor: User, slug: string, typed: TypedTest): Promise<Job> {
    const { problemEditor, testEditor, testSets } = this.use;
    const problem = problemEditor.open(actor, slug);
    const group = groupOfTyped(typed, testSets.get(problem.testSetId).rules);
    const test = {
      ...(await testEditor.store(typed)),
      name: testEditor.nameOfTyped(problem),
      isExample: typed.isExample,
      group,
    };
    return this.#start(actor, problem, { from: 'form', test });
  }

  /** Once the job has started, the upload is its to remove. With `subtasks`, names such as `2-3.in` decide them. */
  fromUpload(actor: User, slug: string, upload: Upload, fields: Fields): Job {
    const { problemEditor, testSets } = this.use;
    const problem = problemEditor.open(actor, slug);
    const group = readGroup(fields, testSets.get(problem.testSetId).rules);
    const tests = { from: 'upload', group, hasSubtasks: Boolean(fields.subtasks) } as const;
    return this.#start(actor, problem, tests, Boolean(fields.replace), upload);
  }

  fromGenerator(actor: User, slug: string, fields: Fields): Job {
    const { problemEditor, problems, testSets } = this.use;
    const problem = problemEditor.open(actor, slug);
    const { generators } = problems.materials(problem.id);
    const generator = readChoice(fields, 'generator', Object.keys(generators));
    const { source, minSize, maxSize } = generators[generator]!;
    const size = fields.size?.trim() ? readInteger(fields, 'size', minSize, maxSize) : maxSize;
    if ((fields.args ?? '').length > MAX_ARGUMENTS_LENGTH)
      throw new Refusal('invalid', ['field.length', { max: MAX_ARGUMENTS_LENGTH }], { field: 'args' });
    const args = fields.args?.match(/\S+/g) ?? [];
    const seeds = readRanges(fields.seeds ?? '', 'seeds');
    if (seeds.length === 0) throw new Refusal('invalid', ['field.ranges'], { field: 'seeds' });
    const group = readGroup(fields, testSets.get(problem.testSetId).rules);
    return this.#start(actor, problem, { from: 'generator', group, generator, source, seeds, size, args });
  }

  #start(actor: User, problem: Problem, tests: Input['tests'], isReplacing = false, upload?: Upload): Job {
    const input = { problem: { slug: problem.slug, testSetId: problem.testSetId }, isReplacing, tests };
    return this.use.jobs.start(this.#kind, actor, problemSubject(problem), input, upload);
  }

  async #run(input: Input, run: JobRun): Promise<Result> {
    const { problem, isReplacing, tests: given } = input;
    const { problemEditor, testSets, files, judge } = this.use;
    const { rules, tools, tests } = testSets.content(problem.testSetId);
    const { incoming, leftOut }: Gathered =
      given.from === 'form'
        ? { incoming: [given.test] }
        : given.from === 'upload'
          ? await this.#unpack(given, rules.groups?.map(({ name }) => name) ?? [], run)
          : await this.#generate(given, run);
    const checks = await judge.checkTests(incoming, tools, rules, run.enter('checking'));
    await nextSlice();
    const rows = rowsOf(incoming, checks, isReplacing ? [] : tests);
    const [good, withReference] = [acceptedTests(rows, false), acceptedTests(rows, true)];
    const errorsOf = async (added: TestCase[]): Promise<Result['errors']> =>
      added.length > 0
        ? problemEditor.errorsOf(run.owner, problem.slug, this.#asEdit(input, added), run.enter('checking'))
        : [];
    await nextSlice();
    const errors = await errorsOf(good);
    await nextSlice();
    return {
      preview: previewOf(rows, files),
      leftOut,
      replacedCount: isReplacing ? tests.length : 0,
      good,
      withReference,
      errors,
      referenceErrors: withReference.length > good.length ? await errorsOf(withReference) : errors,
    };
  }

  async #unpack(
    given: z.output<typeof uploadedShape>,
    groupNames: string[],
    { upload, enter }: JobRun,
  ): Promise<Gathered> {
    // File names number the subtasks, whatever those are called.
    function groupAt(number?: string): string | undefined {
      if (!given.hasSubtasks || number === undefined) return given.group;
      return groupNames.includes(number) ? number : (groupNames[Number(number) - 1] ?? number);
    }
    const { tests, ...leftOut } = await unpackTests(await upload(), enter('unpacking'));
    const paths = tests.flatMap(({ inputPath, answerPath }) => [inputPath, answerPath ?? []].flat());
    const stored = (await this.use.judge.storeFiles(paths, enter('storing'))).values();
    const incoming = tests.map(({ name, isExample, group, answerPath }) => {
      const [input, answer] = [stored.next().value!, answerPath ? stored.next().value : undefined];
      return {
        name,
        isExample,
        group: isExample ? undefined : groupAt(group),
        input: input.file,
        answer: answer?.file,
        conversions: [...new Set([...input.conversions, ...(answer?.conversions ?? [])])],
      };
    });
    return { incoming, leftOut };
  }

  async #generate(given: z.output<typeof generatedShape>, { enter }: JobRun): Promise<Gathered> {
    const { group, generator, source, seeds, size, args } = given;
    const runs = seeds.map((seed) => ({ seed, size, args }));
    const generated = await this.use.judge.generateInputs(source, runs, enter('generating'));
    const incoming = generated.map((result, index) => {
      // The name tells how to make the test again.
      const name = [generator, size, ...args, seeds[index]].join('-');
      if ('reason' in result) throw new JobFault('generator-failed', name, result.reason);
      return { name, isExample: false, group, input: result.input };
    });
    return { incoming };
  }

  #asEdit({ problem, isReplacing }: Input, added: TestCase[]): Edit {
    return this.use.testEditor.asEdit(problem, ['tests-added', String(added.length)], (content) =>
      withBatch(content, added, isReplacing),
    );
  }

  #apply(actor: User, input: Input, added: TestCase[], errors: Result['errors']): void {
    const { problemEditor } = this.use;
    const { slug, testSetId } = input.problem;
    // Tests that others have added meanwhile were not seen by whoever chose to replace all.
    if (input.isReplacing && problemEditor.open(actor, slug).testSetId !== testSetId)
      throw new Refusal('conflict', ['job.stale']);
    if (added.length > 0) problemEditor.applyTried(actor, slug, this.#asEdit(input, added), errors);
  }
}

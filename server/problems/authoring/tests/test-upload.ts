import type { FileStore, Judge, LeftOutFiles } from '../../../../judge/index.ts';
import type { User } from '../../../platform/user.ts';
import type { ProblemStore } from '../../catalog/problem-store.ts';
import type { Problem } from '../../catalog/problem.ts';
import type { TestSetStore } from '../../catalog/test-set-store.ts';
import type { Upload } from '../../../platform/http/uploads.ts';
import { type Job, JobFault, type JobWork } from '../../../jobs/job.ts';
import type { Jobs } from '../../../jobs/jobs.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { Fields } from '../../../platform/forms/edits.ts';
import { readChoice, readInteger } from '../../../platform/forms/field-readers.ts';
import type { ProblemEditor } from '../problem-editor.ts';
import { acceptedTests, type Incoming, previewOf, rowsOf, withBatch } from './batch.ts';
import { readRanges } from './number-ranges.ts';
import { groupOfTyped, readGroup, type TestEditor, type TypedTest } from './test-editor.ts';
import { unpackTests } from './unpack.ts';

const MAX_ARGUMENTS_LENGTH = 200;

type Gather = (enter: Parameters<JobWork>[0]) => Promise<{ incoming: Incoming[]; leftOut?: LeftOutFiles }>;

interface Dependencies {
  problems: ProblemStore;
  testSets: TestSetStore;
  problemEditor: ProblemEditor;
  testEditor: TestEditor;
  jobs: Jobs;
  files: FileStore;
  judge: Judge;
}

/** Brings tests in, in jobs that check each one and end in a preview. */
export class TestUpload {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  async fromTyped(actor: User, slug: string, typed: TypedTest): Promise<Job> {
    const { problemEditor, testEditor, testSets } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const group = groupOfTyped(typed, testSets.get(problem.testSetId).rules);
    const test = {
      ...(await testEditor.store(typed)),
      name: testEditor.nameOfTyped(problem),
      isExample: typed.isExample,
      group,
    };
    return this.#start(actor, problem, async () => ({ incoming: [test] }));
  }

  /** Once the job has started, the upload is its to remove. With `subtasks`, names such as `2-3.in` decide them. */
  fromUpload(actor: User, slug: string, upload: Upload, fields: Fields): Job {
    const { problemEditor, testSets, judge } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const { rules } = testSets.get(problem.testSetId);
    const chosenGroup = readGroup(fields, rules);
    const names = rules.groups?.map(({ name }) => name) ?? [];
    // File names number the subtasks, whatever those are called.
    function groupAt(number?: string): string | undefined {
      if (!fields.subtasks || number === undefined) return chosenGroup;
      return names.includes(number) ? number : (names[Number(number) - 1] ?? number);
    }
    const gather: Gather = async (enter) => {
      const { tests, ...leftOut } = await unpackTests(upload, enter('unpacking'));
      const paths = tests.flatMap(({ inputPath, answerPath }) => [inputPath, answerPath ?? []].flat());
      const stored = (await judge.storeFiles(paths, enter('storing'))).values();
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
    };
    return this.#start(
      actor,
      problem,
      (enter) => gather(enter).finally(() => upload.remove()),
      Boolean(fields.replace),
    );
  }

  fromGenerator(actor: User, slug: string, fields: Fields): Job {
    const { problemEditor, problems, testSets, judge } = this.#use;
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
    return this.#start(actor, problem, async (enter) => {
      const generated = await judge.generateInputs(
        source,
        seeds.map((seed) => ({ seed, size, args })),
        enter('generating'),
      );
      const incoming = generated.map((result, index) => {
        // The name tells how to make the test again.
        const name = [generator, size, ...args, seeds[index]].join('-');
        if ('reason' in result) throw new JobFault('generator-failed', name, result.reason);
        return { name, isExample: false, group, input: result.input };
      });
      return { incoming };
    });
  }

  #start(actor: User, problem: Problem, gather: Gather, isReplacing = false): Job {
    const { jobs, testSets, testEditor, problemEditor, files, judge } = this.#use;
    const { rules, tools, tests } = testSets.content(problem.testSetId);
    return jobs.start(actor, problem.id, 'tests', async (enter) => {
      const { incoming, leftOut } = await gather(enter);
      const rows = rowsOf(
        incoming,
        await judge.checkTests(incoming, tools, rules, enter('checking')),
        isReplacing ? [] : tests,
      );
      const preview = previewOf(rows, files);
      function apply(applier: User, choice: string): void {
        const added = acceptedTests(rows, choice === 'reference');
        // Tests that others have added meanwhile were not seen by the admin who chose to replace all.
        if (isReplacing && problemEditor.open(applier, problem.slug).testSetId !== problem.testSetId)
          throw new Refusal('conflict', ['job.stale']);
        if (added.length > 0)
          testEditor.commit(applier, problem, ['tests-added', String(added.length)], (content) =>
            withBatch(content, added, isReplacing),
          );
      }
      return {
        findings: { ...preview, leftOut, replacedCount: isReplacing ? tests.length : 0 },
        apply: preview.goodCount + preview.disputedCount > 0 ? apply : undefined,
      };
    });
  }
}

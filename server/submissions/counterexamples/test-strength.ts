import { createHash } from 'node:crypto';
import { z } from 'zod';
import {
  type Counterexample,
  measureStrength,
  type Obstacle,
  obstaclesTo,
  obstaclesToStrength,
  type SearchedProblem,
  type Suspect,
} from '../../../judge/index.ts';
import {
  type Findings,
  type Finished,
  having,
  type Job,
  type JobKind,
  type JobRun,
} from '../../jobs/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import {
  addTests,
  type Edit,
  errorsShape,
  problemSubject,
  readGroup,
  testShape,
} from '../../problems/index.ts';
import type { JudgedSubmission } from '../judging/attempt-store.ts';
import type { Uses } from '../wiring.ts';

/** A job keeps every input that it finds, so it keeps little of each. */
const PREVIEW_BYTES = 2048;

const inputShape = z.object({ slug: z.string(), budgetMs: z.int() });

/** One program that passes the tests and was searched: a faulty variant, or the source of some submissions. */
const suspectShape = z.looseObject({
  tried: z.int(),
  submissions: z.array(z.object({ id: z.int(), username: z.string() })).optional(),
  counterexample: having<Counterexample>('input', 'file', 'run').optional(),
  /** Made of the counterexample. */
  test: testShape.optional(),
  isAdded: z.boolean().optional(),
});
const resultShape = z.object({
  /** The version whose programs checked the new tests. */
  testSetId: z.int(),
  variants: z.object({ total: z.int(), caught: z.int(), leftOut: z.int() }).optional(),
  suspects: z.array(suspectShape),
  /** What keeps the new tests from a published problem. */
  errors: errorsShape,
});

type Input = z.output<typeof inputShape>;
type Result = z.output<typeof resultShape>;
type Way = 'strength' | 'sweep';

/** Every count but those of the variants comes from the suspects given. */
function findingsOf({ variants }: Result, suspects: Result['suspects']): Findings {
  const count = new Set(suspects.flatMap(({ test, isAdded }) => (test && !isAdded ? test.input.hash : [])))
    .size;
  return {
    total: suspects.length,
    tried: suspects.reduce((sum, { tried }) => sum + tried, 0),
    ...variants,
    gaps: [...suspects.filter(({ test }) => test), ...suspects.filter(({ test }) => variants && !test)],
    choices: [{ label: ['test-upload.add', { count }] }],
  };
}

type Dependencies = Uses<
  | 'database'
  | 'facts'
  | 'searchAccess'
  | 'testSets'
  | 'submissions'
  | 'attempts'
  | 'actions'
  | 'problemEditor'
  | 'testEditor'
  | 'jobs'
  | 'judge'
>;

function refuseAny([obstacle]: Obstacle[]): void {
  if (obstacle) throw new Refusal('conflict', [`obstacle.${obstacle}`]);
}

/** A setter's ways to find what a problem's tests miss. Each is a job that ends in tests to add. */
export class TestStrength {
  readonly #kinds: Record<Way, JobKind<Input, Result>>;

  constructor(private readonly use: Dependencies) {
    const define = (kind: Way): JobKind<Input, Result> =>
      use.jobs.define({
        kind,
        input: inputShape,
        result: resultShape,
        authorize: (actor, { slug }) => use.problemEditor.open(actor, slug),
        run: (input, run) => this.#run(kind, input, run),
        next: ({ suspects }) => (suspects.some(({ test }) => test) ? 'review' : 'done'),
        apply: (actor, job, choice) => this.#apply(actor, job, choice),
        show: (viewer, { result }) => findingsOf(result, this.#suspectsFor(viewer, result)),
      });
    this.#kinds = { strength: define('strength'), sweep: define('sweep') };
  }

  read(actor: User, slug: string): { isOff: boolean; sweep: Obstacle[]; strength: Obstacle[] } {
    const { problemEditor, searchAccess } = this.use;
    const problem = problemEditor.open(actor, slug);
    const searched = searchAccess.searched(problem);
    return {
      isOff: searchAccess.isOff(problem),
      sweep: obstaclesTo(searched),
      strength: obstaclesToStrength(searched),
    };
  }

  setSearchOff(actor: User, slug: string, isOff: boolean): void {
    const { database, problemEditor, searchAccess, actions } = this.use;
    database.transaction(() => {
      const problem = problemEditor.open(actor, slug);
      if (searchAccess.isOff(problem) === isOff) return;
      searchAccess.setOff(problem, isOff);
      actions.record(actor, isOff ? 'search-off' : 'search-on', slug);
    });
  }

  /** `strength` searches against faulty variants of the reference solver, and `sweep` against accepted solutions. */
  start(actor: User, slug: string, way: Way, budgetMs: number): Job {
    const { problemEditor, testSets, jobs } = this.use;
    const problem = problemEditor.open(actor, slug);
    refuseAny(this.read(actor, slug)[way]);
    if (way === 'strength' && testSets.get(problem.testSetId).testCount === 0)
      throw new Refusal('conflict', ['strength.no-tests']);
    if (way === 'sweep' && this.#accepted(actor, problem.id).length === 0)
      throw new Refusal('conflict', ['sweep.none']);
    return jobs.start(this.#kinds[way], actor, problemSubject(problem), { slug, budgetMs });
  }

  async #run(way: Way, input: Input, run: JobRun): Promise<Result> {
    const found = await this.#search(way, input, run);
    const edit = this.#asEdit(found, found.suspects);
    return {
      ...found,
      errors: await this.use.problemEditor.errorsOf(run.owner, input.slug, edit, run.enter('checking')),
    };
  }

  #asEdit({ testSetId }: Result, suspects: Result['suspects']): Edit {
    const tests = suspects.flatMap(({ test }) => test ?? []);
    const count = new Set(tests.map(({ input }) => input.hash)).size;
    return this.use.testEditor.asEdit({ testSetId }, ['tests-added', String(count)], (content) => ({
      tests: addTests(content.tests, tests),
    }));
  }

  async #search(way: Way, { slug, budgetMs }: Input, run: JobRun): Promise<Result> {
    const { problemEditor, searchAccess, testSets, judge } = this.use;
    const problem = problemEditor.open(run.owner, slug);
    refuseAny(this.read(run.owner, slug)[way]);
    const { testSetId } = problem;
    const searched = searchAccess.searched(problem);
    if (way === 'sweep') {
      const suspects = await this.#sweep(this.#accepted(run.owner, problem.id), searched, budgetMs, run);
      return { testSetId, suspects: await this.#withTests(suspects, searched, run) };
    }
    const { survivors, ...variants } = await measureStrength(judge, searched, testSets.tests(testSetId), {
      ...run.enter('variants'),
      budgetMs,
      previewBytes: PREVIEW_BYTES,
      onProgress: (stage, done, total) =>
        run.report({ stage: stage === 'judging' ? 'variants' : 'searching', done, total }),
    });
    return {
      testSetId,
      variants,
      suspects: await this.#withTests(
        survivors.map((each) => ({ ...each })),
        searched,
        run,
      ),
    };
  }

  #accepted(actor: User, problemId: number): JudgedSubmission[] {
    const { facts, attempts } = this.use;
    const accepted = attempts.listJudged(problemId).filter(({ verdict }) => verdict === 'AC');
    return facts.submissionsOpenTo(actor, 'submission.output', accepted);
  }

  /** A freeze may have been moved over a submission since it was searched. */
  #suspectsFor(viewer: User, { suspects }: Result): Result['suspects'] {
    return suspects.flatMap((suspect) => {
      if (!suspect.submissions) return suspect;
      const submissions = this.use.facts.submissionsOpenTo(viewer, 'submission.output', suspect.submissions);
      return submissions.length > 0 ? { ...suspect, submissions } : [];
    });
  }

  /** Copies of one source are searched once. */
  async #sweep(
    accepted: JudgedSubmission[],
    searched: SearchedProblem,
    budgetMs: number,
    { enter }: JobRun,
  ): Promise<Result['suspects']> {
    const { onProgress, ...options } = enter('searching');
    const copies = this.#groupCopies(accepted);
    const suspects: Result['suspects'] = [];
    const settings = { ...options, budgetMs, keepsFile: true, previewBytes: PREVIEW_BYTES };
    const results = this.use.judge.search.counterexamples(this.#suspects(copies), searched, settings);
    for await (const { tried, counterexample } of results) {
      suspects.push({ tried, counterexample, submissions: copies[suspects.length] });
      onProgress?.(suspects.length, copies.length);
    }
    return suspects;
  }

  #groupCopies(accepted: JudgedSubmission[]): JudgedSubmission[][] {
    const groups = new Map<string, JudgedSubmission[]>();
    for (const submission of accepted) {
      const source = JSON.stringify(this.use.submissions.source(submission.id));
      const key = createHash('sha256').update(source).digest('base64');
      groups.set(key, [...(groups.get(key) ?? []), submission]);
    }
    return [...groups.values()];
  }

  *#suspects(copies: JudgedSubmission[][]): Generator<Suspect> {
    for (const [first] of copies) {
      const { choices, ...source } = this.use.submissions.source(first!.id);
      yield { source, choices };
    }
  }

  /** A test joins the last subtask. */
  async #withTests(
    suspects: Result['suspects'],
    { rules, tools }: SearchedProblem,
    { enter }: JobRun,
  ): Promise<Result['suspects']> {
    const drafts = suspects.flatMap(({ counterexample }) =>
      counterexample ? { input: counterexample.file! } : [],
    );
    const checks = (await this.use.judge.checkTests(drafts, tools, rules, enter('checking'))).values();
    return suspects.map((suspect) => {
      if (!suspect.counterexample) return suspect;
      const [input, check] = [suspect.counterexample.file!, checks.next().value];
      if (check?.status !== 'ready') throw new Refusal('conflict', ['search.failed']);
      const name = `found-${input.hash.slice(0, 8)}`;
      return {
        ...suspect,
        test: { name, isExample: false, group: readGroup({}, rules), input, answer: check.answer },
      };
    });
  }

  /** The choice is the hash of one input, or nothing for all of them. */
  #apply(
    actor: User,
    { input: { slug }, result }: Finished<Input, Result>,
    choice: string,
  ): { result: Result; hasMore: boolean } {
    const chosen = result.suspects.filter(
      ({ test, isAdded }) => test && !isAdded && [test.input.hash, ''].includes(choice),
    );
    this.use.problemEditor.applyTried(actor, slug, this.#asEdit(result, chosen), result.errors);
    for (const suspect of chosen) suspect.isAdded = true;
    return { result, hasMore: result.suspects.some(({ test, isAdded }) => test && !isAdded) };
  }
}

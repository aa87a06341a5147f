import { z } from 'zod';
import { type Judge, type Verification, type VerifiedProblem, verifyProblem } from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import type { ActionLog } from '../../accounts/admin/action-log.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import { type Problem, problemSubject } from '../catalog/problem.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import { LOCALES } from '../../platform/i18n/index.ts';
import type { JobKind } from '../../jobs/job-kind.ts';
import { having, type Job, type JobRun } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { Refusal } from '../../platform/refusal.ts';
import { stampOf } from '../../platform/forms/edits.ts';
import type { ProblemEditor } from './problem-editor.ts';

const inputShape = z.object({ slug: z.string(), thenPublish: z.boolean() });
const resultShape = z.object({
  verification: having<Verification>('hasErrors', 'findings', 'solutions'),
  version: z.int(),
  thenPublish: z.boolean(),
  timeLimitMs: z.number(),
  testNames: z.array(z.string()),
  /** Of all that was verified. */
  stamp: z.string(),
});

type Input = z.output<typeof inputShape>;
type Result = z.output<typeof resultShape>;

interface Dependencies {
  problems: ProblemStore;
  testSets: TestSetStore;
  actions: ActionLog;
  problemEditor: ProblemEditor;
  jobs: Jobs;
  judge: Judge;
}

export class Verifier {
  readonly #use: Dependencies;
  readonly #kind: JobKind<Input, Result>;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
    this.#kind = dependencies.jobs.define({
      kind: 'verify',
      input: inputShape,
      result: resultShape,
      authorize: (actor, { slug }) => dependencies.problemEditor.open(actor, slug),
      run: (input, run) => this.#run(input, run),
      next: ({ thenPublish, verification }) => (thenPublish && !verification.hasErrors ? 'apply' : 'done'),
      apply: (actor, { input, result }) => this.#publish(actor, input.slug, result.stamp),
    });
  }

  /** With `thenPublish`, a problem that has no errors is published. */
  start(actor: User, slug: string, thenPublish: boolean): Job {
    const { problemEditor, jobs } = this.#use;
    return jobs.start(this.#kind, actor, problemSubject(problemEditor.open(actor, slug)), {
      slug,
      thenPublish,
    });
  }

  async #run({ slug, thenPublish }: Input, { owner, enter }: JobRun): Promise<Result> {
    const { problemEditor, judge, testSets } = this.#use;
    const problem = problemEditor.open(owner, slug);
    const verified = this.#gather(problem);
    return {
      thenPublish,
      stamp: stampOf(verified),
      version: testSets.get(problem.testSetId).version,
      timeLimitMs: verified.testSet.limits.timeLimitMs,
      testNames: verified.testSet.tests.map(({ name }) => name),
      verification: await verifyProblem(judge, verified, { ...enter('checking'), languages: LOCALES }),
    };
  }

  #gather({ id, names, testSetId }: Problem): VerifiedProblem {
    const { problems, testSets } = this.#use;
    const { rules, tools, tests } = testSets.content(testSetId);
    return {
      names,
      statements: problems.texts(id, 'statement'),
      editorials: problems.texts(id, 'editorial'),
      knownSolutions: problems.materials(id).knownSolutions,
      tools,
      testSet: { ...rules, tests },
    };
  }

  #publish(actor: User, slug: string, verifiedStamp: string): void {
    const { problems, actions, problemEditor } = this.#use;
    const problem = problemEditor.open(actor, slug);
    if (stampOf(this.#gather(problem)) !== verifiedStamp) throw new Refusal('conflict', ['job.stale']);
    if (problem.state === 'published') return;
    problems.setState(problem.id, 'published');
    actions.record(actor, 'published', slug);
  }
}

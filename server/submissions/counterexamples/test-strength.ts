import { createHash } from 'node:crypto';
import {
  type Counterexample,
  type Judge,
  measureStrength,
  type Obstacle,
  obstaclesTo,
  obstaclesToStrength,
  type Suspect,
  type TestCase,
} from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import type { ActionLog } from '../../accounts/admin/action-log.ts';
import { addTests } from '../../problems/authoring/tests/test-changes.ts';
import { readGroup, type TestEditor } from '../../problems/authoring/tests/test-editor.ts';
import type { ProblemEditor } from '../../problems/authoring/problem-editor.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import type { TestSetStore } from '../../problems/catalog/test-set-store.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Job, JobResult, JobWork } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { AttemptStore, JudgedSubmission } from '../judging/attempt-store.ts';
import type { SubmissionStore } from '../submission-store.ts';
import type { SearchAccess } from './search-access.ts';

/** A job keeps every input that it finds, so it keeps little of each. */
const PREVIEW_BYTES = 2048;

/** A fault that the tests miss. `isAdded` once its input is a test. */
interface Gap {
  counterexample?: Counterexample;
  isAdded?: boolean;
}

interface Dependencies {
  database: Database;
  searchAccess: SearchAccess;
  testSets: TestSetStore;
  submissions: SubmissionStore;
  attempts: AttemptStore;
  actions: ActionLog;
  problemEditor: ProblemEditor;
  testEditor: TestEditor;
  jobs: Jobs;
  judge: Judge;
}

function refuseAny([obstacle]: Obstacle[]): void {
  if (obstacle) throw new Refusal('conflict', [`obstacle.${obstacle}`]);
}

/** An admin's ways to find what a problem's tests miss. Each is a job that ends in tests to add. */
export class TestStrength {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  read(actor: User, slug: string): { isOff: boolean; sweep: Obstacle[]; strength: Obstacle[] } {
    const { problemEditor, searchAccess } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const searched = searchAccess.searched(problem);
    return {
      isOff: searchAccess.isOff(problem),
      sweep: obstaclesTo(searched),
      strength: obstaclesToStrength(searched),
    };
  }

  setSearchOff(actor: User, slug: string, isOff: boolean): void {
    const { database, problemEditor, searchAccess, actions } = this.#use;
    database.transaction(() => {
      const problem = problemEditor.open(actor, slug);
      if (searchAccess.isOff(problem) === isOff) return;
      searchAccess.setOff(problem, isOff);
      actions.record(actor, isOff ? 'search-off' : 'search-on', slug);
    });
  }

  strength(actor: User, slug: string, budgetMs: number): Job {
    const { problemEditor, searchAccess, testSets, jobs, judge } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const [searched, tests] = [searchAccess.searched(problem), testSets.tests(problem.testSetId)];
    refuseAny(obstaclesToStrength(searched));
    if (tests.length === 0) throw new Refusal('conflict', ['strength.no-tests']);
    return jobs.start(actor, problem.id, 'strength', async (enter) => {
      const { survivors, ...counts } = await measureStrength(judge, searched, tests, {
        ...enter('variants'),
        budgetMs,
        previewBytes: PREVIEW_BYTES,
        onProgress: (stage, done, total) =>
          enter(stage === 'judging' ? 'variants' : 'searching').onProgress?.(done, total),
      });
      const exposedFirst = survivors.toSorted(
        (a, b) => Number(!a.counterexample) - Number(!b.counterexample),
      );
      return this.#offer(problem, exposedFirst, counts, enter);
    });
  }

  /** Searches against every accepted solution. Copies of one source are searched once. */
  sweep(actor: User, slug: string, budgetMs: number): Job {
    const { problemEditor, searchAccess, attempts, jobs, judge } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const searched = searchAccess.searched(problem);
    refuseAny(obstaclesTo(searched));
    const accepted = attempts.listJudged(problem.id).filter(({ verdict }) => verdict === 'AC');
    if (accepted.length === 0) throw new Refusal('conflict', ['sweep.none']);
    return jobs.start(actor, problem.id, 'sweep', async (enter) => {
      const { onProgress, ...options } = enter('searching');
      const copies = this.#groupCopies(accepted);
      const gaps: (Gap & { submissions: JudgedSubmission[] })[] = [];
      let [done, tried] = [0, 0];
      const settings = { ...options, budgetMs, keepsFile: true, previewBytes: PREVIEW_BYTES };
      for await (const result of judge.search.counterexamples(this.#suspects(copies), searched, settings)) {
        if (result.counterexample)
          gaps.push({ counterexample: result.counterexample, submissions: copies[done]! });
        tried += result.tried;
        done++;
        onProgress?.(done, copies.length);
      }
      return this.#offer(problem, gaps, { total: copies.length, tried }, enter);
    });
  }

  #groupCopies(accepted: JudgedSubmission[]): JudgedSubmission[][] {
    const groups = new Map<string, JudgedSubmission[]>();
    for (const submission of accepted) {
      const source = JSON.stringify(this.#use.submissions.source(submission.id));
      const key = createHash('sha256').update(source).digest('base64');
      groups.set(key, [...(groups.get(key) ?? []), submission]);
    }
    return [...groups.values()];
  }

  *#suspects(copies: JudgedSubmission[][]): Generator<Suspect> {
    for (const [first] of copies) {
      const { choices, ...source } = this.#use.submissions.source(first!.id);
      yield { source, choices };
    }
  }

  /** The choice is a gap's index, or nothing for all of them. A test joins the last subtask. */
  async #offer(
    problem: Problem,
    gaps: Gap[],
    counts: object,
    enter: Parameters<JobWork>[0],
  ): Promise<JobResult> {
    const { testSets, testEditor, judge } = this.#use;
    const { rules, tools } = testSets.get(problem.testSetId);
    const exposed = gaps.filter(({ counterexample }) => counterexample);
    const drafts = exposed.map(({ counterexample }) => ({ input: counterexample!.file! }));
    const checks = await judge.checkTests(drafts, tools, rules, enter('checking'));
    const tests = drafts.map(({ input }, index): TestCase => {
      const check = checks[index];
      if (check?.status !== 'ready') throw new Refusal('conflict', ['search.failed']);
      const name = `found-${input.hash.slice(0, 8)}`;
      return { name, isExample: false, group: readGroup({}, rules), input, answer: check.answer };
    });

    function apply(actor: User, choice: string): { hasMore: boolean } {
      const chosen = tests.filter((_, index) => choice === '' || choice === String(index));
      const hashes = new Set(chosen.map(({ input }) => input.hash));
      testEditor.commit(actor, problem, ['tests-added', String(hashes.size)], (content) => ({
        tests: addTests(content.tests, chosen),
      }));
      for (const gap of exposed) gap.isAdded ||= hashes.has(gap.counterexample!.file!.hash);
      return { hasMore: exposed.some(({ isAdded }) => !isAdded) };
    }
    return { findings: { ...counts, gaps }, apply: tests.length > 0 ? apply : undefined };
  }
}

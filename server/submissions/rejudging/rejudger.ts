import type { BuildOptions } from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import type { ActionLog } from '../../accounts/admin/action-log.ts';
import type { ProblemEditor } from '../../problems/authoring/problem-editor.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import type { TestSetStore } from '../../problems/catalog/test-set-store.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import type { SolutionJudge } from '../../jobs/remote/solution-judge.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { AttemptStore, JudgedSubmission } from '../judging/attempt-store.ts';
import { judgeSubmission } from '../judging/judge-submission.ts';
import { type PackedResult, packResult } from '../judging/result-codec.ts';
import type { SubmissionStore } from '../submission-store.ts';

interface Rejudged {
  before: JudgedSubmission;
  after: PackedResult;
}

interface Dependencies {
  database: Database;
  testSets: TestSetStore;
  submissions: SubmissionStore;
  attempts: AttemptStore;
  actions: ActionLog;
  problemEditor: ProblemEditor;
  jobs: Jobs;
  solutionJudge: SolutionJudge;
}

/** Judges submissions again on the current tests. Nothing shows to their authors until an admin applies it. */
export class Rejudger {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** Takes one submission of the problem, or all that have a verdict. */
  start(actor: User, slug: string, submissionId?: number): Job {
    const { problemEditor, attempts, jobs } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const judged = attempts.listJudged(problem.id, submissionId);
    return jobs.start(actor, problem.id, 'rejudge', async (enter) => {
      const all = await this.#judgeAll(problem, judged, enter('judging'));
      // Our own failure must not take a verdict away.
      const results = all.filter(({ after }) => after.verdict !== 'JE');
      const changes = results.filter(
        ({ before, after }) => before.verdict !== after.verdict || before.score !== after.score,
      );
      return {
        findings: { count: all.length, failedCount: all.length - results.length, changes },
        apply: results.length > 0 ? (applier) => this.#apply(applier, problem, results) : undefined,
      };
    });
  }

  async #judgeAll(
    problem: Problem,
    judged: JudgedSubmission[],
    { onProgress, ...options }: BuildOptions,
  ): Promise<Rejudged[]> {
    const { testSets, submissions, solutionJudge: judge } = this.#use;
    const content = testSets.content(problem.testSetId);
    const results: Rejudged[] = [];
    const waiting = judged.values();
    const takeTurns = async (): Promise<void> => {
      for (const before of waiting) {
        const result = await judgeSubmission(judge, submissions.source(before.id), content, options);
        results.push({ before, after: packResult(result) });
        onProgress?.(results.length, judged.length);
      }
    };
    await Promise.all(Array.from({ length: judge.workers }, takeTurns));
    return results.toSorted((a, b) => a.before.id - b.before.id);
  }

  #apply(actor: User, { slug, testSetId }: Problem, results: Rejudged[]): void {
    const { database, problemEditor, attempts, actions } = this.#use;
    database.transaction(() => {
      if (problemEditor.open(actor, slug).testSetId !== testSetId)
        throw new Refusal('conflict', ['job.stale']);
      const applied = results.filter(({ before, after }) => attempts.supersede(before, testSetId, after));
      actions.record(actor, 'rejudged', slug, String(applied.length));
    });
  }
}

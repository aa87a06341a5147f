import type { BuildOptions } from '../../judge/index.ts';
import type { User } from '../accounts/user.ts';
import type { ActionLog } from '../admin/action-log.ts';
import type { Workshop } from '../authoring/workshop.ts';
import type { Problem } from '../catalog/problem.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import type { Database } from '../database/database.ts';
import type { Job } from '../jobs/job.ts';
import type { Jobs } from '../jobs/jobs.ts';
import type { SolutionJudge } from '../queue/solution-judge.ts';
import { Refusal } from '../refusal.ts';
import type { AttemptStore, JudgedSubmission } from '../submissions/attempt-store.ts';
import { judgeSubmission } from '../submissions/judge-submission.ts';
import { type PackedResult, packResult } from '../submissions/result-codec.ts';
import type { SubmissionStore } from '../submissions/submission-store.ts';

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
  workshop: Workshop;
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
  start(admin: User, slug: string, submissionId?: number): Job {
    const { workshop, attempts, jobs } = this.#use;
    const problem = workshop.open(admin, slug);
    const judged = attempts.listJudged(problem.id, submissionId);
    return jobs.start(admin, problem.id, 'rejudge', async (enter) => {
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

  #apply(admin: User, { slug, testSetId }: Problem, results: Rejudged[]): void {
    const { database, workshop, attempts, actions } = this.#use;
    database.transaction(() => {
      if (workshop.open(admin, slug).testSetId !== testSetId) throw new Refusal('conflict', ['job.stale']);
      const applied = results.filter(({ before, after }) => attempts.supersede(before, testSetId, after));
      actions.record(admin, 'rejudged', slug, String(applied.length));
    });
  }
}

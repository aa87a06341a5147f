import { type Judge, type VerifiedProblem, verifyProblem } from '../../../judge/index.ts';
import type { User } from '../../platform/user.ts';
import type { ActionLog } from '../../accounts/admin/action-log.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { Problem } from '../catalog/problem.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import type { Database } from '../../platform/database/database.ts';
import { LOCALES } from '../../platform/i18n/index.ts';
import type { Job } from '../../jobs/job.ts';
import type { Jobs } from '../../jobs/jobs.ts';
import { Refusal } from '../../platform/refusal.ts';
import { stampOf } from '../../platform/forms/edits.ts';
import type { ProblemEditor } from './problem-editor.ts';

interface Dependencies {
  database: Database;
  problems: ProblemStore;
  testSets: TestSetStore;
  actions: ActionLog;
  problemEditor: ProblemEditor;
  jobs: Jobs;
  judge: Judge;
}

export class Verifier {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** With `thenPublish`, a problem that has no errors is published. */
  start(actor: User, slug: string, thenPublish: boolean): Job {
    const { problemEditor, jobs, judge, testSets } = this.#use;
    const problem = problemEditor.open(actor, slug);
    const verified = this.#gather(problem);
    const [stamp, { version }] = [stampOf(verified), testSets.get(problem.testSetId)];
    return jobs.start(actor, problem.id, 'verify', async (enter) => {
      const verification = await verifyProblem(judge, verified, {
        ...enter('checking'),
        languages: LOCALES,
      });
      const { limits, tests } = verified.testSet;
      return {
        findings: {
          verification,
          version,
          thenPublish,
          timeLimitMs: limits.timeLimitMs,
          testNames: tests.map(({ name }) => name),
        },
        apply: thenPublish && !verification.hasErrors ? () => this.#publish(actor, slug, stamp) : undefined,
        isAutomatic: true,
      };
    });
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
    const { database, problems, actions, problemEditor } = this.#use;
    database.transaction(() => {
      const problem = problemEditor.open(actor, slug);
      if (stampOf(this.#gather(problem)) !== verifiedStamp) throw new Refusal('conflict', ['job.stale']);
      if (problem.state === 'published') return;
      problems.setState(problem.id, 'published');
      actions.record(actor, 'published', slug);
    });
  }
}

import { type BuildOptions, type ProblemFinding, stagesOf } from '../../../judge/index.ts';
import { authorize, refusalFor } from '../../access/index.ts';
import type { Action } from '../../accounts/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import { hasSameContent, hasSameTestSet, type ProblemContent, tidy } from '../catalog/content.ts';
import { isBuilt, type Problem } from '../catalog/problem.ts';
import type { Uses } from '../wiring.ts';
import { inspectChange, tryChange, UnfitChange } from './publishing-checks.ts';

export interface Edit {
  logged: [action: Action, detail?: string];
  /** Gets the problem as it is now, and returns what is to differ, or throws a `Refusal`. It may be called again. */
  apply(content: ProblemContent, problem: Problem): Partial<ProblemContent>;
  restoredVersion?: number;
}

interface Proposal {
  problem: Problem;
  contents: [before: ProblemContent, after: ProblemContent];
  /** Those of the edits that change something. */
  effective: Edit[];
}

/** Tests are stored in judging order: the examples, and then each subtask. */
function arranged(content: ProblemContent): ProblemContent {
  const examplesFirst = content.tests.toSorted((a, b) => Number(b.isExample) - Number(a.isExample));
  return {
    ...content,
    tests: stagesOf({ ...content.rules, tests: examplesFirst }).flatMap((stage) => stage.tests),
  };
}

function refuseErrors(errors: ProblemFinding[]): void {
  if (errors.length > 0) throw new UnfitChange(errors);
}

type Dependencies = Uses<
  | 'database'
  | 'facts'
  | 'problems'
  | 'problemUses'
  | 'testSets'
  | 'versions'
  | 'actions'
  | 'judge'
  | 'markdown'
>;

/** The one way by which edits reach a problem: checked, whole or not at all, as one version, and logged. */
export class ProblemEditor {
  constructor(private readonly use: Dependencies) {}

  /** A problem in any state, even deleted, for those who manage it. */
  open(actor: User, slug: string): Problem {
    const problem = this.use.problems.find(slug);
    if (!problem) throw refusalFor('unknown-problem');
    authorize(actor, 'problem.manage', this.use.facts.problem(actor, problem));
    return problem;
  }

  content(actor: User, slug: string): ProblemContent {
    return this.use.versions.current(this.open(actor, slug).id);
  }

  /** Returns whether anything changed. */
  async change(actor: User, slug: string, ...edits: Edit[]): Promise<boolean> {
    for (;;) {
      const { problem, contents } = this.#propose(actor, slug, edits);
      if (!this.use.problemUses.isGuarded(problem)) return this.#commit(actor, slug, edits);
      refuseErrors(inspectChange(this.use.markdown, problem, contents));
      refuseErrors(await tryChange(this.use.judge, contents, { owner: `user:${actor.id}` }));
      // What was tried must be what is stored.
      if (this.open(actor, slug).testSetId === problem.testSetId) return this.#commit(actor, slug, edits);
    }
  }

  /** For a job's run: the errors that keep an edit from being made, if the problem is guarded. It stores nothing. */
  async errorsOf(
    actor: User,
    slug: string,
    edit: Edit,
    options: BuildOptions,
  ): Promise<ProblemFinding[] | undefined> {
    if (!this.use.problemUses.isGuarded(this.open(actor, slug))) return undefined;
    const { problem, contents } = this.#propose(actor, slug, [edit]);
    const errors = inspectChange(this.use.markdown, problem, contents);
    return errors.length > 0 ? errors : tryChange(this.use.judge, contents, options);
  }

  /** For a job's apply, with what `errorsOf` gave its run. */
  applyTried(actor: User, slug: string, edit: Edit, errors: ProblemFinding[] | undefined): void {
    if (this.use.problemUses.isGuarded(this.open(actor, slug))) {
      // It has been published or lent since the run.
      if (!errors) throw new Refusal('conflict', ['job.stale']);
      refuseErrors(errors);
    }
    this.#commit(actor, slug, [edit]);
  }

  #commit(actor: User, slug: string, edits: Edit[]): boolean {
    const { database, problems, versions, actions, markdown } = this.use;
    return database.transaction(() => {
      const { problem, contents, effective } = this.#propose(actor, slug, edits);
      if (effective.length === 0) return false;
      if (this.use.problemUses.isGuarded(problem)) refuseErrors(inspectChange(markdown, problem, contents));
      versions.save(problem.id, contents[1], {
        authorId: actor.id,
        restoredVersion: effective[0]!.restoredVersion,
      });
      problems.setBundledFingerprint(problem.id, null);
      for (const { logged } of effective) actions.record(actor, logged[0], slug, logged[1]);
      return true;
    });
  }

  #propose(actor: User, slug: string, edits: Edit[]): Proposal {
    const problem = this.open(actor, slug);
    // If a bundled problem's build has failed, an edit would leave it judged on its examples alone.
    if (!isBuilt(this.use.testSets.get(problem.testSetId)) && this.use.problemUses.isGuarded(problem))
      throw new Refusal('conflict', ['change.unbuilt']);
    const before = this.use.versions.current(problem.id);
    const effective: Edit[] = [];
    let after = before;
    for (const edit of edits) {
      const edited = tidy({ ...after, ...edit.apply(after, problem) });
      const next = hasSameTestSet(after, edited) ? edited : arranged(edited);
      if (!hasSameContent(after, next)) effective.push(edit);
      after = next;
    }
    return { problem, contents: [before, after], effective };
  }
}

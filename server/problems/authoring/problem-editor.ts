import { inspectGroups, stagesOf } from '../../../judge/index.ts';
import { authorize, refusalFor } from '../../access/index.ts';
import type { Action } from '../../accounts/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import type { Problem, TestSetContent } from '../catalog/problem.ts';
import type { Uses } from '../wiring.ts';

/** Tests are stored in judging order: the examples, and then each subtask. */
function arranged({ rules, tools, tests }: TestSetContent): TestSetContent {
  const examplesFirst = tests.toSorted((a, b) => Number(b.isExample) - Number(a.isExample));
  return {
    rules,
    tools,
    tests: stagesOf({ ...rules, tests: examplesFirst }).flatMap((stage) => stage.tests),
  };
}

/** The one way by which an edit reaches a problem: whole or not at all, and logged. */
export class ProblemEditor {
  constructor(private readonly use: Uses<'database' | 'facts' | 'problems' | 'testSets' | 'actions'>) {}

  /** A problem in any state, even deleted, for those who manage it. */
  open(actor: User, slug: string): Problem {
    const problem = this.use.problems.find(slug);
    if (!problem) throw refusalFor('unknown-problem');
    authorize(actor, 'problem.manage', this.use.facts.problem(actor, problem));
    return problem;
  }

  /** `work` gets the problem as it is now, and returns whether it changed anything. So does this. */
  change(
    actor: User,
    slug: string,
    [action, detail]: [Action, string?],
    work: (problem: Problem) => boolean,
  ): boolean {
    const { database, problems, actions } = this.use;
    return database.transaction(() => {
      const problem = this.open(actor, slug);
      if (!work(problem)) return false;
      problems.setBundledFingerprint(problem.id, null);
      actions.record(actor, action, slug, detail);
      return true;
    });
  }

  /** For use inside `change`. It makes a new version, unless that would equal the current one. */
  revise(actor: User, problem: Problem, next: (content: TestSetContent) => Partial<TestSetContent>): boolean {
    const { testSets } = this.use;
    const current = testSets.content(problem.testSetId);
    const content = arranged({ ...current, ...next(current) });
    if (testSets.holds(problem.testSetId, content)) return false;
    if (content.tests.length === 0 && problem.isPublic) throw new Refusal('conflict', ['tests.last']);
    if (problem.isPublic && inspectGroups({ ...content.rules, tests: content.tests }).length > 0)
      throw new Refusal('conflict', ['subtasks.incomplete']);
    if (problem.isPublic && content.rules.omissions)
      throw new Refusal('conflict', ['setting.omissions.public']);
    testSets.publish(problem.id, content, actor.id);
    return true;
  }
}

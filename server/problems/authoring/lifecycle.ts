import { randomUUID } from 'node:crypto';
import { authorize } from '../../access/index.ts';
import { type Locale, Refusal, type User } from '../../platform/index.ts';
import { blankProblem } from '../catalog/content.ts';
import type { Uses } from '../wiring.ts';
import { checkName } from './texts/text-editor.ts';

import type { Withdrawal } from './problem-use-store.ts';

export function checkSlug(slug: string): void {
  if (!/^[a-z\d][a-z\d-]{0,63}$/.test(slug))
    throw new Refusal('invalid', ['new.slug-rule'], { field: 'slug' });
}

type Dependencies = Uses<
  'database' | 'problems' | 'problemUses' | 'testSets' | 'versions' | 'actions' | 'problemEditor'
>;

/** Whether a problem exists, and who sees it. Only `Verifier` publishes one. */
export class Lifecycle {
  constructor(private readonly use: Dependencies) {}

  create(actor: User, { slug, name, original }: { slug: string; name: string; original: Locale }): void {
    authorize(actor, 'site.teach');
    if (name === '') throw new Refusal('invalid', ['texts.name-needed'], { field: 'name' });
    checkName(name, 'name');
    checkSlug(slug);
    const { database, problems, versions, actions } = this.use;
    database.transaction(() => {
      if (problems.find(slug)) throw new Refusal('conflict', ['new.slug-taken', { slug }], { field: 'slug' });
      const id = problems.add(slug, 'draft');
      problems.setOwner(id, actor);
      // Its exports then differ from those of any other problem, whatever the two are called.
      problems.setPackageId(id, randomUUID());
      versions.save(id, blankProblem(name, original), { authorId: actor.id });
      actions.record(actor, 'created', slug);
    });
  }

  withdraw(actor: User, slug: string, state: 'hidden' | 'archived', isConfirmed: boolean): void {
    const { database, problems, actions, problemEditor } = this.use;
    database.transaction(() => {
      const problem = problemEditor.open(actor, slug);
      if (problem.state === state) return;
      // An archived problem can be read by all, so archiving must be no way around verification.
      if (!problem.isPublic) throw new Refusal('conflict', ['desk.not-public']);
      if (!isConfirmed) this.#checkUnused(problem.id, state === 'hidden' ? 'hide' : 'archive');
      problems.setState(problem.id, state);
      actions.record(actor, state, slug);
    });
  }

  /** A deleted problem keeps its tests and submissions, so it can be restored. */
  setDeleted(actor: User, slug: string, isDeleted: boolean, isConfirmed = false): void {
    const { database, problems, testSets, actions, problemEditor } = this.use;
    database.transaction(() => {
      const problem = problemEditor.open(actor, slug);
      if (problem.isDeleted === isDeleted) return;
      if (isDeleted && !isConfirmed) this.#checkUnused(problem.id, 'delete');
      problems.setDeleted(problem.id, isDeleted);
      if (testSets.get(problem.testSetId).testCount === 0) problems.setState(problem.id, 'draft');
      actions.record(actor, isDeleted ? 'deleted' : 'restored', slug);
    });
  }

  #checkUnused(problemId: number, withdrawal: Withdrawal): void {
    const losses = this.use.problemUses.losses(problemId, withdrawal);
    if (losses.contests + losses.assignments > 0)
      throw new Refusal('conflict', ['withdrawal.in-use', { ...losses }]);
  }
}

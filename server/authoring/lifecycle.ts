import { DEFAULT_LIMITS } from '../../judge/index.ts';
import { requireTeacher, type User } from '../accounts/user.ts';
import type { ActionLog } from '../admin/action-log.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import type { TestSetStore } from '../catalog/test-set-store.ts';
import type { Database } from '../database/database.ts';
import type { Language } from '../i18n/index.ts';
import { Refusal } from '../refusal.ts';
import { checkName } from './texts/text-editor.ts';
import type { Workshop } from './workshop.ts';

export function checkSlug(slug: string): void {
  if (!/^[a-z\d][a-z\d-]{0,63}$/.test(slug))
    throw new Refusal('invalid', ['new.slug-rule'], { field: 'slug' });
}

interface Dependencies {
  database: Database;
  problems: ProblemStore;
  testSets: TestSetStore;
  actions: ActionLog;
  workshop: Workshop;
}

/** Whether a problem exists, and who sees it. Only `Verifier` publishes one. */
export class Lifecycle {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  create(admin: User, { slug, name, original }: { slug: string; name: string; original: Language }): void {
    requireTeacher(admin);
    if (name === '') throw new Refusal('invalid', ['texts.name-needed'], { field: 'name' });
    checkName(name, 'name');
    checkSlug(slug);
    const { database, problems, testSets, actions } = this.#use;
    database.transaction(() => {
      if (problems.find(slug)) throw new Refusal('conflict', ['new.slug-taken', { slug }], { field: 'slug' });
      const id = problems.add(slug, 'draft');
      problems.setOwner(id, admin);
      const rules = { limits: DEFAULT_LIMITS, comparison: { mode: 'lines' } } as const;
      testSets.publish(id, { rules, tools: { validators: [] }, tests: [] }, admin.id);
      problems.setFacts(id, { ...problems.get(id), originalLanguage: original });
      problems.setTexts(id, 'name', { [original]: name });
      actions.record(admin, 'created', slug);
    });
  }

  withdraw(admin: User, slug: string, state: 'hidden' | 'archived'): void {
    const { database, problems, actions, workshop } = this.#use;
    database.transaction(() => {
      const problem = workshop.open(admin, slug);
      if (problem.state === state) return;
      // An archived problem can be read by all, so archiving must be no way around verification.
      if (!problem.isPublic) throw new Refusal('conflict', ['desk.not-public']);
      problems.setState(problem.id, state);
      actions.record(admin, state, slug);
    });
  }

  /** A deleted problem keeps its tests and submissions, so it can be restored. */
  setDeleted(admin: User, slug: string, isDeleted: boolean): void {
    const { database, problems, testSets, actions, workshop } = this.#use;
    database.transaction(() => {
      const problem = workshop.open(admin, slug);
      if (problem.isDeleted === isDeleted) return;
      problems.setDeleted(problem.id, isDeleted);
      if (testSets.get(problem.testSetId).testCount === 0) problems.setState(problem.id, 'draft');
      actions.record(admin, isDeleted ? 'deleted' : 'restored', slug);
    });
  }
}

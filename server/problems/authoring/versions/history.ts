import { type Paged, paged, Refusal, type User } from '../../../platform/index.ts';
import type { Problem, TestSetContent } from '../../catalog/problem.ts';
import type { VersionEntry } from '../../catalog/test-set-store.ts';
import type { Uses } from '../../wiring.ts';
import { followReference } from '../programs/slots.ts';
import { type Changes, changesBetween } from './changes.ts';

const PAGE_SIZE = 25;

export class History {
  constructor(private readonly use: Uses<'problems' | 'testSets' | 'problemEditor'>) {}

  /** Versions count from 1, and the latest is always the current one. */
  latest(actor: User, slug: string): number {
    return this.use.testSets.get(this.use.problemEditor.open(actor, slug).testSetId).version;
  }

  list(actor: User, slug: string, wanted?: number): Paged<VersionEntry> {
    const { id } = this.use.problemEditor.open(actor, slug);
    return paged({ total: this.latest(actor, slug), size: PAGE_SIZE, wanted }, (slice) =>
      this.use.testSets.history(id, slice),
    );
  }

  /** Version 0 is the problem with nothing in it. */
  compare(actor: User, slug: string, from: number, to: number): Changes {
    const problem = this.use.problemEditor.open(actor, slug);
    const after = this.#content(problem, to);
    const nothing = { rules: after.rules, tools: { validators: [] }, tests: [] };
    return changesBetween(from > 0 ? this.#content(problem, from) : nothing, after);
  }

  /** Makes a copy of `version` the newest one. `seenLatest` is the one that the admin meant to replace. */
  rollBack(actor: User, slug: string, version: number, seenLatest: number): void {
    const { problemEditor, problems, testSets } = this.use;
    problemEditor.change(actor, slug, ['rolled-back', String(version)], (problem) => {
      const content = this.#content(problem, version);
      if (testSets.holds(problem.testSetId, content)) return false;
      if (this.latest(actor, slug) !== seenLatest) throw new Refusal('conflict', ['job.stale']);
      const materials = problems.materials(problem.id);
      const { reference } = testSets.get(problem.testSetId).tools;
      const knownSolutions = followReference(materials.knownSolutions, reference, content.tools.reference);
      problems.setMaterials(problem.id, { ...materials, knownSolutions });
      return problemEditor.revise(actor, problem, () => content);
    });
  }

  #content(problem: Problem, version: number): TestSetContent {
    const found = this.use.testSets.find(problem.id, version);
    if (!found) throw new Refusal('not-found', ['versions.unknown']);
    return this.use.testSets.content(found.id);
  }
}

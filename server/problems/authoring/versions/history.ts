import { type Paged, paged, Refusal, type User } from '../../../platform/index.ts';
import { blankProblem, hasSameContent, type ProblemContent } from '../../catalog/content.ts';
import type { Problem } from '../../catalog/problem.ts';
import type { StoredVersion, VersionEntry } from '../../catalog/version-store.ts';
import type { Uses } from '../../wiring.ts';
import { followReference } from '../programs/slots.ts';
import { type Changes, changesBetween } from './changes.ts';

const PAGE_SIZE = 25;

/** A version that has only its test set leaves the rest as it is. */
function restored(current: ProblemContent, stored: StoredVersion): ProblemContent {
  const { programs, tools } = current;
  const knownSolutions = followReference(programs.knownSolutions, tools.reference, stored.tools.reference);
  return { ...current, programs: { ...programs, knownSolutions }, ...stored };
}

/** The problem with nothing in it but its settings. */
function emptied({ rules, settings, statement }: StoredVersion): StoredVersion {
  return { ...blankProblem('', statement?.originalLanguage ?? ''), rules, settings };
}

export class History {
  constructor(private readonly use: Uses<'versions' | 'problemEditor'>) {}

  latest(actor: User, slug: string): number {
    return this.use.versions.latest(this.use.problemEditor.open(actor, slug).id);
  }

  list(actor: User, slug: string, wanted?: number): Paged<VersionEntry> {
    const { id } = this.use.problemEditor.open(actor, slug);
    return paged({ total: this.latest(actor, slug), size: PAGE_SIZE, wanted }, (slice) =>
      this.use.versions.list(id, slice),
    );
  }

  /** Version 0 is the problem with nothing in it. */
  compare(actor: User, slug: string, from: number, to: number): Changes {
    const problem = this.use.problemEditor.open(actor, slug);
    const after = this.#find(problem, to);
    return changesBetween(from > 0 ? this.#find(problem, from) : emptied(after), after);
  }

  /** What rolling back would change. `isWhole` is false for a version that has only its test set. */
  previewRollBack(
    actor: User,
    slug: string,
    version: number,
  ): { changes: Changes; isWhole: boolean; isSame: boolean } {
    const problem = this.use.problemEditor.open(actor, slug);
    const [current, stored] = [this.use.versions.current(problem.id), this.#find(problem, version)];
    const content = restored(current, stored);
    return {
      changes: changesBetween(current, content),
      isWhole: stored.statement !== undefined,
      isSame: hasSameContent(current, content),
    };
  }

  /** Makes a copy of `version` the newest one, unless it is equal. `seenLatest` is the one that it is meant to replace. */
  rollBack(actor: User, slug: string, version: number, seenLatest: number): Promise<boolean> {
    return this.use.problemEditor.change(actor, slug, {
      logged: ['rolled-back', String(version)],
      restoredVersion: version,
      apply: (current, problem) => {
        const content = restored(current, this.#find(problem, version));
        if (hasSameContent(current, content) || this.latest(actor, slug) === seenLatest) return content;
        throw new Refusal('conflict', ['versions.stale']);
      },
    });
  }

  image(actor: User, slug: string, version: number, name: string): ProblemContent['images'][number] {
    const { images = [] } = this.#find(this.use.problemEditor.open(actor, slug), version);
    const image = images.find((each) => each.name === name);
    if (!image) throw new Refusal('not-found', ['refusal.no-page']);
    return image;
  }

  #find(problem: Problem, version: number): StoredVersion {
    const found = this.use.versions.find(problem.id, version);
    if (!found) throw new Refusal('not-found', ['versions.unknown']);
    return found;
  }
}

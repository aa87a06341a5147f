import type { User } from '../platform/index.ts';
import type { Problem } from '../problems/index.ts';
import type { Submission } from './submission.ts';

/** A line of a list. */
export interface Summary extends Omit<
  Submission,
  'userId' | 'problemId' | 'testSetId' | 'contestId' | 'isFrozen'
> {
  problem: Pick<Problem, 'slug' | 'names' | 'isGolf'> & { isReadable: boolean };
  isOwn: boolean;
  /** Whether the problem's tests have changed since this verdict. */
  isOutdated: boolean;
}

/** Newest first. `nextBeforeId` leads to the older ones, if there are any. */
export interface SummaryPage {
  items: Summary[];
  nextBeforeId?: number;
}

export function summarize(
  submission: Submission,
  problem: Problem,
  viewer: User,
  { isReadable, isOutdated }: { isReadable: boolean; isOutdated: boolean },
): Summary {
  const { id, username, language, sourceBytes, sourceCharacters, isShared, createdAt, status } = submission;
  const { slug, names, isGolf } = problem;
  return {
    id,
    username,
    language,
    sourceBytes,
    sourceCharacters,
    isShared,
    createdAt,
    status,
    outcome: submission.outcome,
    // Grants nothing: it chooses a page's words.
    isOwn: submission.userId === viewer.id,
    isOutdated,
    problem: { slug, names, isGolf, isReadable },
  };
}

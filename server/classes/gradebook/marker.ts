import { LRUCache } from 'lru-cache';
import { maxScoreOf } from '../../../judge/index.ts';
import {
  type Assignment,
  extended,
  languageRulesOf,
  type Extension,
  type Terms,
} from '../assignments/assignment.ts';
import type { Uses } from '../wiring.ts';
import type { StoredAttempt } from './mark-store.ts';
import { type Attempt, FULL_MARK, isDone, type Mark, markOf, totalOf } from './marks.ts';

/** One student's standing on one assignment. */
export interface Sheet {
  /** With the student's extension, if there is one. */
  terms: Terms;
  extension?: Extension;
  isExtended: boolean;
  /** In the order of the problems. */
  marks: Mark[];
  doneCount: number;
  total: number;
  maxTotal: number;
}

/**
 * Works marks out each time that they are shown, so a rejudging or a new deadline moves them. An archived class's are
 * worked out as of when it was archived. It checks no rights.
 */
export class Marker {
  /** By test set, which never changes. */
  readonly #maxScores = new LRUCache<number, number>({ max: 1000 });

  constructor(private readonly use: Uses<'testSets' | 'assignmentStore' | 'markStore'>) {}

  /** What a former student sent after `leftAt` is not counted. */
  sheet(
    assignment: Assignment,
    userId: number,
    leftAt: number | null = null,
    problems: { id: number }[] = this.use.assignmentStore.problems(assignment.id),
  ): Sheet {
    const { markStore } = this.use;
    const extension = markStore.extension(assignment.id, userId);
    const terms = extended(assignment, extension);
    const sentBy = Math.min(leftAt ?? Infinity, assignment.archivedAt ?? Number.MAX_SAFE_INTEGER);
    const { languages } = languageRulesOf(assignment);
    const overrides = markStore.overrides(assignment.id, userId);
    const marks = problems.map(({ id }) => {
      const attempts = markStore.attempts(userId, id, sentBy, assignment.archivedAt).map((attempt) => ({
        ...this.#withShare(attempt),
        isInOtherLanguage: languages !== undefined && !languages.includes(attempt.language),
      }));
      return markOf(attempts, terms, overrides.get(id));
    });
    return {
      terms,
      extension,
      isExtended: terms.dueAt > assignment.dueAt,
      marks,
      doneCount: marks.filter(isDone).length,
      total: totalOf(marks),
      maxTotal: FULL_MARK * marks.length,
    };
  }

  #withShare({ score, ...attempt }: StoredAttempt): Attempt {
    const isPartial = attempt.verdict !== null && attempt.verdict !== 'AC' && score;
    const share = isPartial ? score / this.#maxScore(attempt.testSetId!) : Number(attempt.verdict === 'AC');
    return { ...attempt, share };
  }

  #maxScore(testSetId: number): number {
    const maxScore = this.#maxScores.get(testSetId) ?? maxScoreOf(this.use.testSets.get(testSetId).rules);
    this.#maxScores.set(testSetId, maxScore);
    return maxScore;
  }
}

import { IN_OTHERS_CONTEST, scopeValues, UNFROZEN_SUBMISSIONS } from '../../access/index.ts';
import type { Database, User } from '../../platform/index.ts';

const among = (list: string): string => `(SELECT value FROM json_each(${list}))`;

export class SameTextStore {
  constructor(private readonly database: Database) {}

  /**
   * For each group of submissions to one problem, how many users have sent one of its very texts, other than the authors
   * of `compared`. Work that a contest keeps from the viewer is not counted.
   */
  countOthers(viewer: User, groups: number[][], compared: number[]): number[] {
    const rows = this.database.all<{ id: number; userId: number }>(
      `WITH known AS MATERIALIZED (SELECT id, problem_id, source_bytes, text FROM submissions
         JOIN submission_sources ON submission_id = id WHERE id IN ${among(':known')})
       SELECT DISTINCT known.id, user_id AS userId FROM submissions
       CROSS JOIN known ON known.source_bytes = submissions.source_bytes
       CROSS JOIN submission_sources AS source ON submission_id = submissions.id AND source.text = known.text
       WHERE submissions.problem_id = (SELECT problem_id FROM known) AND ${UNFROZEN_SUBMISSIONS}
         AND user_id NOT IN (SELECT user_id FROM submissions WHERE id IN ${among(':compared')})
         AND NOT ${IN_OTHERS_CONTEST}`,
      { ...scopeValues(viewer), known: JSON.stringify(groups.flat()), compared: JSON.stringify(compared) },
    );
    return groups.map(
      (ids) => new Set(rows.filter(({ id }) => ids.includes(id)).map(({ userId }) => userId)).size,
    );
  }
}

import { IN_OTHERS_CONTEST, scopeValues, UNFROZEN_SUBMISSIONS } from '../../access/index.ts';
import type { Database, Steps, User } from '../../platform/index.ts';

const among = (list: string): string => `(SELECT value FROM json_each(${list}))`;

export class SameTextStore {
  constructor(private readonly database: Database) {}

  /**
   * For each group of submissions to one problem, how many users have sent one of its very texts, other than the authors
   * of `compared`. Work that a contest keeps from the viewer is not counted.
   */
  *countOthers(viewer: User, groups: number[][], compared: number[]): Steps<number[]> {
    const groupOf = new Map<string, Set<number>>();
    const senders = groups.map(() => new Set<number>());
    const sizes = new Set<number>();
    for (const [index, ids] of groups.entries()) {
      for (const id of ids) {
        const known = this.#read(id);
        if (known) groupOf.set(known.text, (groupOf.get(known.text) ?? new Set()).add(index));
        if (known) sizes.add(known.bytes);
        yield;
      }
    }
    if (sizes.size === 0) return groups.map(() => 0);

    const candidates = this.database.all<{ id: number; userId: number }>(
      `SELECT id, user_id AS userId FROM submissions
       WHERE problem_id = (SELECT problem_id FROM submissions WHERE id IN ${among(':compared')})
         AND user_id NOT IN (SELECT user_id FROM submissions WHERE id IN ${among(':compared')})
         AND source_bytes IN ${among(':sizes')} AND ${UNFROZEN_SUBMISSIONS} AND NOT ${IN_OTHERS_CONTEST}`,
      { ...scopeValues(viewer), sizes: JSON.stringify([...sizes]), compared: JSON.stringify(compared) },
    );
    for (const { id, userId } of candidates) {
      for (const index of groupOf.get(this.#read(id)?.text ?? '') ?? []) senders[index]!.add(userId);
      yield;
    }
    return senders.map(({ size }) => size);
  }

  /** Nothing once its author's account is deleted. */
  #read(id: number): { text: string; bytes: number } | undefined {
    const sql =
      'SELECT text, source_bytes AS bytes FROM submissions JOIN submission_sources ON submission_id = id WHERE id = ?';
    return this.database.get(sql, id);
  }
}

import { OWN_PROBLEMS, scopeValues, USABLE_PROBLEMS } from '../../access/index.ts';
import { type Database, startOfMinute, type User } from '../../platform/index.ts';
import type { AssignedProblem, Assignment, AssignmentContent } from './assignment.ts';

const SELECT_ASSIGNMENTS = `
  SELECT assignments.id, assignments.class_id AS classId, title, instructions, starts_at AS startsAt,
    assignments.due_at AS dueAt, closes_at AS closesAt, late_rule AS lateRule, percent_a_day AS percentADay
  FROM assignments`;

export class AssignmentStore {
  constructor(private readonly database: Database) {}

  find(id: number): Assignment | undefined {
    return this.database.get(`${SELECT_ASSIGNMENTS} WHERE id = ?`, id);
  }

  /** The earliest deadline first. */
  list(classId: number): Assignment[] {
    return this.database.all(`${SELECT_ASSIGNMENTS} WHERE class_id = ? ORDER BY due_at, id`, classId);
  }

  /** Those on which the user's work can earn a mark now. */
  listOpenTo(userId: number): (Assignment & { className: string })[] {
    return this.database.all(
      `SELECT assigned.*, name AS className
       FROM class_members CROSS JOIN classes ON classes.id = class_id
       CROSS JOIN (${SELECT_ASSIGNMENTS}) AS assigned ON classId = classes.id
       LEFT JOIN extensions ON assignment_id = assigned.id AND extensions.user_id = :userId
       WHERE class_members.user_id = :userId AND archived_at IS NULL
         AND startsAt <= :now AND :minute <= max(closesAt, coalesce(extensions.due_at, 0))`,
      { userId, now: Date.now(), minute: startOfMinute(Date.now()) },
    );
  }

  problems(id: number): AssignedProblem[] {
    const sql = `SELECT problem_id AS id, is_lent AS isLent FROM assignment_problems
      WHERE assignment_id = ? ORDER BY position`;
    const rows = this.database.all<{ id: number; isLent: number }>(sql, id);
    return rows.map((row) => ({ id: row.id, isLent: row.isLent === 1 }));
  }

  /** With no id it adds one. Returns the id. */
  save(
    assignment: AssignmentContent & { id?: number; classId: number },
    problems: AssignedProblem[],
  ): number {
    return this.database.transaction(() => {
      const { id } = this.database.one<{ id: number }>(
        `INSERT INTO assignments
         VALUES (:id, :classId, :title, :instructions, :startsAt, :dueAt, :lateRule, :percentADay, :closesAt)
         ON CONFLICT DO UPDATE SET title = :title, instructions = :instructions, starts_at = :startsAt,
           due_at = :dueAt, late_rule = :lateRule, percent_a_day = :percentADay, closes_at = :closesAt
         RETURNING id`,
        { ...assignment, id: assignment.id },
      );
      this.database.run('DELETE FROM assignment_problems WHERE assignment_id = ?', id);
      for (const [position, problem] of problems.entries()) {
        const sql = 'INSERT INTO assignment_problems VALUES (?, ?, ?, ?)';
        this.database.run(sql, id, problem.id, position, Number(problem.isLent));
      }
      return id;
    });
  }

  remove(id: number): void {
    this.database.run('DELETE FROM assignments WHERE id = ?', id);
  }

  /** Ids: first the teacher's own problems, and then the catalogue's, from the easiest. */
  problemsOnOffer(teacher: User, limit: number): number[] {
    const rows = this.database.all<{ id: number }>(
      `SELECT id FROM problems
       WHERE ${USABLE_PROBLEMS}
       ORDER BY is_listed AND NOT ${OWN_PROBLEMS}, path_step IS NULL, path_step, difficulty IS NULL, difficulty
       LIMIT :limit`,
      { ...scopeValues(teacher), limit },
    );
    return rows.map(({ id }) => id);
  }
}

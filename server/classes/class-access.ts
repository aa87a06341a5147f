import { isAdmin, type User } from '../platform/user.ts';
import type { Database } from '../platform/database/database.ts';

/** The assignments that give `:problemId` to a class of `:userId`. */
const GIVEN = `
  FROM class_members AS member
  CROSS JOIN classes ON classes.id = member.class_id
  CROSS JOIN assignments ON assignments.class_id = classes.id
  CROSS JOIN assignment_problems AS given ON given.assignment_id = assignments.id
  WHERE member.user_id = :userId AND given.problem_id = :problemId`;

/** What classes change about the rest of the site. Each answer is one indexed query. */
export class ClassAccess {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /**
   * `isReadable`: an assignment lets the user read the problem, public or not.
   * `isOpen`: a classmate's work on it can still earn a mark, so its solutions stay closed to the user.
   */
  assigned(userId: number, problemId: number): { isReadable: boolean; isOpen: boolean } {
    const row = this.#database.one<{ isReadable: number | null; isOpen: number | null }>(
      `SELECT max(is_lent) AS isReadable, max(archived_at IS NULL AND (closes_at >= :now OR EXISTS (
         SELECT 1 FROM extensions JOIN class_members AS classmate USING (user_id)
         WHERE extensions.assignment_id = assignments.id AND classmate.class_id = classes.id
           AND extensions.due_at >= :now))) AS isOpen
       ${GIVEN} AND starts_at <= :now`,
      { userId, problemId, now: Date.now() },
    );
    return { isReadable: row.isReadable === 1, isOpen: row.isOpen === 1 };
  }

  /** Whether the student is in a class of this teacher that was assigned the problem. */
  teaches(teacherId: number, studentId: number, problemId: number): boolean {
    const sql = `SELECT 1 ${GIVEN} AND teacher_id = :teacherId
      AND (SELECT role FROM users WHERE id = :teacherId) IN ('teacher', 'admin')`;
    return this.#database.get(sql, { teacherId, userId: studentId, problemId }) !== undefined;
  }

  /** Those that are not archived. An admin has everyone's. */
  classesOf(teacher: User): { id: number; name: string }[] {
    return this.#database.all(
      'SELECT id, name FROM classes WHERE archived_at IS NULL AND (teacher_id = ? OR ?) ORDER BY name, id',
      teacher.id,
      Number(isAdmin(teacher)),
    );
  }
}

import { scopeValues, TAUGHT_CLASSES } from '../access/index.ts';
import type { Database, User } from '../platform/index.ts';

export interface Student extends User {
  /** For the class's teacher alone. */
  fullName: string;
  isFromRoster: number;
}

const SELECT_STUDENTS = `
  SELECT id, username, role, full_name AS fullName, roster_accounts.user_id IS NOT NULL AS isFromRoster
  FROM class_members JOIN users ON users.id = class_members.user_id LEFT JOIN roster_accounts USING (user_id)
  WHERE class_id = ?`;

/** Who is in which class, and whose roster an account came from. */
export class MemberStore {
  constructor(private readonly database: Database) {}

  list(classId: number): Student[] {
    return this.database.all(SELECT_STUDENTS, classId);
  }

  find(classId: number, username: string): Student | undefined {
    return this.database.get(`${SELECT_STUDENTS} AND username = ?`, classId, username);
  }

  /** One who is in the class already keeps the name that they have there. */
  add(classId: number, userId: number, fullName: string): void {
    const sql = 'INSERT INTO class_members VALUES (?, ?, ?) ON CONFLICT DO NOTHING';
    this.database.run(sql, classId, userId, fullName);
  }

  rename(classId: number, userId: number, fullName: string): void {
    const sql = 'UPDATE class_members SET full_name = ? WHERE class_id = ? AND user_id = ?';
    this.database.run(sql, fullName, classId, userId);
  }

  remove(classId: number, userId: number): void {
    this.database.run('DELETE FROM class_members WHERE class_id = ? AND user_id = ?', classId, userId);
  }

  /** By user id, for the students of all of a teacher's classes. */
  namesKnownTo(teacher: User): Map<number, string> {
    const rows = this.database.all<{ id: number; fullName: string }>(
      `SELECT user_id AS id, full_name AS fullName FROM classes JOIN class_members ON class_id = classes.id
       WHERE ${TAUGHT_CLASSES} ORDER BY class_id`,
      scopeValues(teacher),
    );
    return new Map(rows.map(({ id, fullName }) => [id, fullName]));
  }

  setMaker(userId: number, teacherId: number): void {
    this.database.run('INSERT INTO roster_accounts VALUES (?, ?)', userId, teacherId);
  }
}

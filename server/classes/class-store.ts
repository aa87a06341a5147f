import { MANAGED_CLASSES, scopeValues } from '../access/index.ts';
import type { Database, User } from '../platform/index.ts';

export interface SchoolClass {
  id: number;
  teacherId: number;
  teacherName: string;
  name: string;
  /** Null while nobody may join. */
  joinCode: string | null;
  archivedAt: number | null;
  studentCount: number;
}

const SELECT_CLASSES = `
  SELECT classes.id, teacher_id AS teacherId, username AS teacherName, name, join_code AS joinCode,
    archived_at AS archivedAt, (SELECT count(*) FROM class_members WHERE class_id = classes.id) AS studentCount
  FROM classes JOIN users ON users.id = teacher_id`;

export class ClassStore {
  constructor(private readonly database: Database) {}

  add(teacherId: number, name: string, joinCode: string): number {
    const sql =
      'INSERT INTO classes (teacher_id, name, join_code, created_at) VALUES (?, ?, ?, ?) RETURNING id';
    return this.database.one<{ id: number }>(sql, teacherId, name, joinCode, Date.now()).id;
  }

  find(id: number): SchoolClass | undefined {
    return this.database.get(`${SELECT_CLASSES} WHERE classes.id = ?`, id);
  }

  findByCode(joinCode: string): SchoolClass | undefined {
    return this.database.get(`${SELECT_CLASSES} WHERE join_code = ? AND archived_at IS NULL`, joinCode);
  }

  managedBy(actor: User): SchoolClass[] {
    return this.database.all(`${SELECT_CLASSES} WHERE ${MANAGED_CLASSES}`, scopeValues(actor));
  }

  attendedBy(userId: number): SchoolClass[] {
    const sql = `${SELECT_CLASSES} WHERE classes.id IN (SELECT class_id FROM class_members WHERE user_id = ?)`;
    return this.database.all(sql, userId);
  }

  save({ id, name, joinCode, archivedAt }: SchoolClass): void {
    const sql = 'UPDATE classes SET name = ?, join_code = ?, archived_at = ? WHERE id = ?';
    this.database.run(sql, name, joinCode, archivedAt, id);
  }
}

import { can } from '../access/index.ts';
import { Refusal, type User } from '../platform/index.ts';
import type { Student } from './member-store.ts';
import { checkFullName } from './names.ts';
import type { Uses } from './wiring.ts';

/** What a teacher does with the students of a class. */
export class StudentService {
  constructor(private readonly use: Uses<'database' | 'classes' | 'facts' | 'members'>) {}

  list(teacher: User, classId: number): Student[] {
    return this.use.members.list(this.use.classes.manage(teacher, classId).id);
  }

  find(teacher: User, classId: number, username: string): Student {
    const student = this.use.members.find(this.use.classes.manage(teacher, classId).id, username);
    if (!student) throw new Refusal('not-found', ['student.unknown', { username }]);
    return student;
  }

  mayHandOut(teacher: User, account: User): boolean {
    return can(teacher, 'account.hand-out', this.use.facts.account(teacher, account));
  }

  /** Full names by user id, from the teacher's own classes. */
  namesKnownTo(teacher: User): Map<number, string> {
    return this.use.members.namesKnownTo(teacher);
  }

  /** As `find`, before a change. */
  edit(teacher: User, classId: number, username: string): Student {
    return this.find(teacher, this.use.classes.edit(teacher, classId).id, username);
  }

  rename(teacher: User, classId: number, username: string, fullName: string): void {
    this.use.members.rename(classId, this.edit(teacher, classId, username).id, checkFullName(fullName));
  }

  /** The account and its submissions stay, and so do its extensions and overrides, in case it comes back. */
  remove(teacher: User, classId: number, username: string): void {
    this.use.members.remove(classId, this.edit(teacher, classId, username).id);
  }

  move(teacher: User, classId: number, username: string, targetId: number): void {
    const { database, classes, members } = this.use;
    const { id, fullName } = this.edit(teacher, classId, username);
    classes.edit(teacher, targetId);
    database.transaction(() => {
      members.remove(classId, id);
      members.add(targetId, id, fullName);
    });
  }
}

import { can } from '../access/index.ts';
import { Refusal, type User } from '../platform/index.ts';
import type { Student } from './member-store.ts';
import { checkFullName } from './names.ts';
import type { Uses } from './wiring.ts';

/** What a teacher does with the students of a class. */
export class StudentService {
  constructor(private readonly use: Uses<'classes' | 'facts' | 'members'>) {}

  /** With the former students. */
  list(teacher: User, classId: number): Student[] {
    return this.use.members.list(this.use.classes.manage(teacher, classId).id);
  }

  /** A former student too. */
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

  /** As `find`, before a change: a former student takes none. */
  edit(teacher: User, classId: number, username: string): Student {
    const student = this.find(teacher, this.use.classes.edit(teacher, classId).id, username);
    if (student.leftAt !== null) throw new Refusal('conflict', ['student.has-left', { username }]);
    return student;
  }

  rename(teacher: User, classId: number, username: string, fullName: string): void {
    this.use.members.rename(classId, this.edit(teacher, classId, username).id, checkFullName(fullName));
  }

  /** They become a former student, whose marks the teacher still sees. */
  remove(teacher: User, classId: number, username: string): void {
    this.use.members.remove(classId, this.edit(teacher, classId, username).id);
  }

  restore(teacher: User, classId: number, username: string): void {
    const { id, fullName } = this.find(teacher, this.use.classes.edit(teacher, classId).id, username);
    this.use.members.add(classId, id, fullName);
  }

  move(teacher: User, classId: number, username: string, targetId: number): void {
    const student = this.edit(teacher, classId, username);
    this.use.members.move(classId, student, this.use.classes.edit(teacher, targetId).id);
  }
}

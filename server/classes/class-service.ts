import { authorize, can, refusalFor, whyNot } from '../access/index.ts';
import { createJoinCode, readJoinCode, Refusal, type User } from '../platform/index.ts';
import type { SchoolClass } from './class-store.ts';
import { checkFullName, checkTitle } from './names.ts';
import type { Uses } from './wiring.ts';

export class ClassService {
  constructor(private readonly use: Uses<'classStore' | 'members' | 'facts'>) {}

  list(user: User): { taught: SchoolClass[]; attended: SchoolClass[] } {
    const { classStore } = this.use;
    return {
      taught: classStore.managedBy(user),
      attended: classStore.attendedBy(user.id),
    };
  }

  /** For its teacher and its students. */
  open(user: User, id: number): SchoolClass {
    return this.#find(user, id, 'class.see');
  }

  /** For its teacher. */
  manage(teacher: User, id: number): SchoolClass {
    return this.#find(teacher, id, 'class.manage');
  }

  mayManage(user: User, schoolClass: SchoolClass): boolean {
    return can(user, 'class.manage', this.use.facts.schoolClass(user, schoolClass));
  }

  /** As `manage`, before a change: an archived class takes none. */
  edit(teacher: User, id: number): SchoolClass {
    const found = this.manage(teacher, id);
    if (found.archivedAt !== null) throw new Refusal('conflict', ['class.is-archived']);
    return found;
  }

  create(teacher: User, name: string): number {
    authorize(teacher, 'site.teach');
    return this.use.classStore.add(teacher.id, checkTitle(name, 'name'), createJoinCode());
  }

  rename(teacher: User, id: number, name: string): void {
    this.use.classStore.save({ ...this.edit(teacher, id), name: checkTitle(name, 'name') });
  }

  /** Either way, the code that it had stops working. */
  setJoinable(teacher: User, id: number, isJoinable: boolean): void {
    this.use.classStore.save({ ...this.edit(teacher, id), joinCode: isJoinable ? createJoinCode() : null });
  }

  /** Marks stay as they were when it was archived, so a second click must not move that time. */
  setArchived(teacher: User, id: number, isArchived: boolean): void {
    const found = this.manage(teacher, id);
    this.use.classStore.save({ ...found, archivedAt: isArchived ? (found.archivedAt ?? Date.now()) : null });
  }

  /** Returns the class's id. */
  join(user: User, code: string, fullName: string): number {
    const found = this.use.classStore.findByCode(readJoinCode(code));
    if (!found) throw new Refusal('invalid', ['join.unknown'], { field: 'code' });
    const denial = whyNot(user, 'class.join', this.use.facts.schoolClass(user, found));
    if (denial) throw refusalFor(denial, 'code');
    this.use.members.add(found.id, user.id, checkFullName(fullName));
    return found.id;
  }

  #find(user: User, id: number, action: 'class.see' | 'class.manage'): SchoolClass {
    const found = this.use.classStore.find(id);
    if (!found) throw refusalFor('unknown');
    authorize(user, action, this.use.facts.schoolClass(user, found));
    return found;
  }
}

import type { UserStore } from '../../accounts/user-store.ts';
import type { User } from '../../platform/user.ts';
import type { ActionLog } from '../../accounts/admin/action-log.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { ClassService } from '../class-service.ts';
import type { MemberStore } from '../member-store.ts';
import { nameKey } from '../names.ts';
import type { SlipBatch, SlipPress } from '../slips/slip-press.ts';
import { holdsAccount } from '../student-service.ts';
import type { Roster, RosterEntry } from './read-roster.ts';
import { freeUsernames } from './usernames.ts';

interface PlannedEntry extends RosterEntry {
  /** `enrol` takes an account that the teacher made before. `present` is in the class already. */
  step?: 'create' | 'enrol' | 'present';
  userId?: number;
}

export interface RosterPlan extends Roster {
  entries: PlannedEntry[];
}

interface Dependencies {
  users: UserStore;
  actions: ActionLog;
  classes: ClassService;
  members: MemberStore;
  slipPress: SlipPress;
}

/** Turns a roster into students. The same roster given again adds only those who are new in it. */
export class RosterService {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  /** Changes nothing. */
  plan(teacher: User, classId: number, roster: Roster): RosterPlan {
    const { classes, members, users } = this.#use;
    const schoolClass = classes.edit(teacher, classId);
    const present = new Map(members.list(classId).map((student) => [nameKey(student.fullName), student]));
    const given = new Set(roster.entries.map(({ username }) => username.toLowerCase()));
    const free = freeUsernames(
      schoolClass,
      (name) => given.has(name) || users.findByName(name) !== undefined,
    );

    function planFor(entry: RosterEntry): Partial<PlannedEntry> {
      if (entry.fault) return {};
      if (!entry.username) {
        const student = present.get(nameKey(entry.fullName));
        return { step: student ? 'present' : 'create', username: student?.username ?? free.next().value };
      }
      const user = users.findByName(entry.username)?.user;
      if (!user) return { step: 'create' };
      if (members.find(classId, user.username)) return { step: 'present' };
      // A teacher sees the code of their students, so anyone else has to join of their own accord.
      return holdsAccount(teacher, { ...user, makerId: members.makerOf(user.id) })
        ? { step: 'enrol', userId: user.id }
        : { fault: ['roster.taken', { username: entry.username }] };
    }

    return { ...roster, entries: roster.entries.map((entry) => ({ ...entry, ...planFor(entry) })) };
  }

  /** All of the roster goes in, or none of it. */
  apply(teacher: User, classId: number, roster: Roster): SlipBatch {
    const { classes, members, users, actions, slipPress } = this.#use;
    const { entries } = this.plan(teacher, classId, roster);
    if (entries.some(({ fault }) => fault)) throw new Refusal('invalid', ['roster.has-faults']);
    if (entries.every(({ step }) => step === 'present'))
      throw new Refusal('conflict', ['roster.all-present']);
    const newcomers = entries.filter(({ step }) => step === 'create');
    return slipPress.start(teacher, classId, newcomers, (hashed) => {
      classes.edit(teacher, classId);
      for (const { username, fullName, passwordHash } of hashed) {
        const user = users.add(username, passwordHash, 'user');
        if (!user) throw new Refusal('conflict', ['account.taken', { username }]);
        members.setMaker(user.id, teacher.id);
        members.add(classId, user.id, fullName);
        actions.record(teacher, 'user-created', username);
      }
      for (const { userId, fullName } of entries) if (userId) members.add(classId, userId, fullName);
    });
  }
}

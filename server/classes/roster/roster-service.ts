import type { Job } from '../../jobs/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import { nameKey } from '../names.ts';
import type { Uses } from '../wiring.ts';
import type { Roster, RosterEntry } from './read-roster.ts';
import { freeUsernames } from './usernames.ts';

interface PlannedEntry extends RosterEntry {
  /** `enrol` takes an account that the teacher made before. `present` is in the class already. */
  step?: 'create' | 'enrol' | 'present';
}

export interface RosterPlan extends Roster {
  entries: PlannedEntry[];
}

/** Turns a roster into students. The same roster given again adds only those who are new in it. */
export class RosterService {
  constructor(private readonly use: Uses<'users' | 'classes' | 'members' | 'students' | 'passwords'>) {}

  /** Changes nothing. */
  plan(teacher: User, classId: number, roster: Roster): RosterPlan {
    const { classes, members, users, students, passwords } = this.use;
    const schoolClass = classes.edit(teacher, classId);
    const present = new Map(members.list(classId).map((student) => [nameKey(student.fullName), student]));
    const given = new Set(roster.entries.map(({ username }) => username.toLowerCase()));
    const held = passwords.usernamesHeldOutside(classId);
    const free = freeUsernames(
      schoolClass,
      (name) => given.has(name) || held.has(name) || users.findByName(name) !== undefined,
    );

    function planFor(entry: RosterEntry): Partial<PlannedEntry> {
      if (entry.fault) return {};
      if (!entry.username) {
        const student = present.get(nameKey(entry.fullName));
        return { step: student ? 'present' : 'create', username: student?.username ?? free.next().value };
      }
      const user = users.findByName(entry.username)?.user;
      const taken: Partial<PlannedEntry> = { fault: ['roster.taken', { username: entry.username }] };
      if (!user) return held.has(entry.username.toLowerCase()) ? taken : { step: 'create' };
      if (members.find(classId, user.username)) return { step: 'present' };
      // A teacher sees the code of their students, so anyone else has to join of their own accord.
      return students.mayHandOut(teacher, user) ? { step: 'enrol' } : taken;
    }

    return { ...roster, entries: roster.entries.map((entry) => ({ ...entry, ...planFor(entry) })) };
  }

  /** All of the roster goes in, or none of it. */
  start(teacher: User, classId: number, roster: Roster): Job {
    const { entries } = this.plan(teacher, classId, roster);
    if (entries.some(({ fault }) => fault)) throw new Refusal('invalid', ['roster.has-faults']);
    if (entries.every(({ step }) => step === 'present'))
      throw new Refusal('conflict', ['roster.all-present']);
    const newcomers = entries.flatMap(({ step, ...entry }) =>
      step === 'create' || step === 'enrol' ? { ...entry, step } : [],
    );
    return this.use.passwords.start(teacher, classId, newcomers);
  }
}

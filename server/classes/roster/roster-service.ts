import type { Job } from '../../jobs/index.ts';
import { Refusal, type User } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { matchStudents } from './known-students.ts';
import type { Roster, RosterEntry } from './read-roster.ts';
import { freeUsernames } from './usernames.ts';

interface PlannedEntry extends RosterEntry {
  /** `enrol` takes an account that the teacher made before. `restore` brings a former student back. */
  step?: 'create' | 'enrol' | 'restore' | 'present';
  /** Their name in the class, if it is another. */
  knownAs?: string;
}

export interface RosterPlan extends Roster {
  entries: PlannedEntry[];
  /** The names of the class's students whom no row means. One may be there under another spelling. */
  unlisted: string[];
}

/** Turns a roster into students. The same roster given again adds only those who are new in it. */
export class RosterService {
  constructor(private readonly use: Uses<'users' | 'classes' | 'members' | 'students' | 'passwords'>) {}

  /** Changes nothing. */
  plan(teacher: User, classId: number, roster: Roster): RosterPlan {
    const { classes, members, users, students, passwords } = this.use;
    const schoolClass = classes.edit(teacher, classId);
    const known = members.list(classId);
    const matches = matchStudents(roster.entries, known, members.earlierNames(classId));
    const given = new Set(roster.entries.map(({ username }) => username.toLowerCase()));
    const held = passwords.usernamesHeldOutside(classId);
    const free = freeUsernames(
      schoolClass,
      (name) => given.has(name) || held.has(name) || users.findByName(name) !== undefined,
    );

    function planFor(entry: RosterEntry): Partial<PlannedEntry> {
      if (entry.fault) return {};
      const found = matches.get(entry) ?? [];
      const student = found.find(({ leftAt }) => leftAt === null) ?? found[0];
      if (student?.leftAt && found.length > 1)
        return {
          fault: ['roster.ambiguous', { usernames: found.map(({ username }) => username).join(', ') }],
        };
      if (student) {
        const knownAs = student.fullName === entry.fullName ? undefined : student.fullName;
        return { step: student.leftAt === null ? 'present' : 'restore', username: student.username, knownAs };
      }
      if (!entry.username) return { step: 'create', username: free.next().value };
      const user = users.findByName(entry.username)?.user;
      const taken: Partial<PlannedEntry> = { fault: ['roster.taken', { username: entry.username }] };
      if (!user) return held.has(entry.username.toLowerCase()) ? taken : { step: 'create' };
      // A teacher sees the code of their students, so anyone else has to join of their own accord.
      return students.mayHandOut(teacher, user) ? { step: 'enrol' } : taken;
    }

    const matched = new Set([...matches.values()].flat());
    const unlisted = known
      .filter((each) => each.leftAt === null && !matched.has(each))
      .map(({ fullName }) => fullName);
    return { ...roster, unlisted, entries: roster.entries.map((entry) => ({ ...entry, ...planFor(entry) })) };
  }

  /** All of the roster goes in, or none of it. */
  start(teacher: User, classId: number, roster: Roster): Job {
    const { entries } = this.plan(teacher, classId, roster);
    if (entries.length === 0) throw new Refusal('invalid', ['roster.empty']);
    if (entries.some(({ fault }) => fault)) throw new Refusal('invalid', ['roster.has-faults']);
    if (entries.every(({ step }) => step === 'present'))
      throw new Refusal('conflict', ['roster.all-present']);
    const newcomers = entries.flatMap(({ step, ...entry }) =>
      step === 'present' ? [] : { ...entry, step: step === 'create' ? step : ('enrol' as const) },
    );
    return this.use.passwords.start(teacher, classId, newcomers);
  }
}

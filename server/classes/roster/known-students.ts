import type { Student } from '../member-store.ts';
import { nameKey } from '../names.ts';
import type { RosterEntry } from './read-roster.ts';

/**
 * For each row, whom of the class's present and former students it may mean. A username goes before a name, and a name
 * before an earlier one. Nobody is given to two rows, so a namesake can take the name that a student once had.
 */
export function matchStudents(
  entries: RosterEntry[],
  students: Student[],
  earlierNames: Pick<Student, 'id' | 'fullName'>[],
): Map<RosterEntry, Student[]> {
  const byName = (named: typeof earlierNames): typeof byUsername => {
    const keys = new Set(named.map(({ id, fullName }) => `${id} ${nameKey(fullName)}`));
    return (entry: RosterEntry, among: Student[]): Student[] => {
      const key = nameKey(entry.fullName);
      return entry.username ? [] : among.filter(({ id }) => keys.has(`${id} ${key}`));
    };
  };
  const byUsername = (entry: RosterEntry, among: Student[]): Student[] =>
    among.filter(({ username }) => username.toLowerCase() === entry.username.toLowerCase());
  const present = students.filter(({ leftAt }) => leftAt === null);

  const matches = new Map<RosterEntry, Student[]>();
  let unmatched = students;
  for (const find of [byUsername, byName(present), byName(students), byName(earlierNames)]) {
    for (const entry of entries.filter((each) => !matches.has(each))) {
      const found = find(entry, unmatched);
      if (found.length > 0) matches.set(entry, found);
      unmatched = unmatched.filter((student) => !found.includes(student));
    }
  }
  return matches;
}

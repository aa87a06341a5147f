import type { SchoolClass } from '../class-store.ts';
import { foldedWords } from '../names.ts';

const CYRILLIC_LETTERS = 'абвгдежзикл';
const LATIN_LETTERS = 'abvgdejzikl';

/** `7-Б класс` gives `7b`, and `Robotics club` gives `robotics`. */
function prefixOf({ id, name }: Pick<SchoolClass, 'id' | 'name'>): string {
  const words = foldedWords(name).join(' ');
  const [, grade, letter = ''] = /(?:^| )(\d{1,2}) ?(\p{L})(?: |$)/u.exec(words) ?? [];
  const prefix = grade ? grade + (LATIN_LETTERS[CYRILLIC_LETTERS.indexOf(letter)] ?? letter) : words;
  return /^[a-z\d]{2,12}(?= |$)/.exec(prefix)?.[0] ?? `c${id}`;
}

/** Usernames are public and full names are not, so these come from the class's name: `7a-01`, `7a-02`. */
export function* freeUsernames(
  schoolClass: Pick<SchoolClass, 'id' | 'name'>,
  isTaken: (username: string) => boolean,
): Generator<string, never> {
  const prefix = prefixOf(schoolClass);
  for (let number = 1; ; number++) {
    const username = `${prefix}-${String(number).padStart(2, '0')}`;
    if (!isTaken(username)) yield username;
  }
}

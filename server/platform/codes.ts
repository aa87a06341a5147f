import { randomInt } from 'node:crypto';

/** It lacks what is misread on paper or on a board: 0 and o, and 1, i and l. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function createPassword(length = 8): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function createJoinCode(length?: number): string {
  return createPassword(length).toUpperCase();
}

const CYRILLIC_TWINS = 'АВСЕНКМРТХУ';
const LATIN_TWINS = 'ABCEHKMPTXY';

/** Forgives case, spaces, dashes, and the Cyrillic letters that look the same as the code's. */
export function readJoinCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[\s-]/g, '')
    .replace(/./g, (letter) => LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? letter);
}

import { Refusal } from '../platform/index.ts';

export const MAX_NAME_LENGTH = 100;

const APOSTROPHES = /['‘’‛`´ʻʼʽʹ′]/g;

/** One line with single spaces, and none of the invisible characters that copying brings along. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cf}/gu, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** A text's words, whatever its case and whichever apostrophe was at hand. */
export function foldedWords(text: string): string[] {
  const folded = text.replace(APOSTROPHES, '').toLowerCase().replaceAll('ё', 'е');
  return folded.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Equal for two spellings of one name, with the surname first or last. */
export function nameKey(fullName: string): string {
  return foldedWords(fullName).sort().join(' ');
}

/** Digits and brackets are allowed, to tell namesakes apart. */
export function isFullName(text: string): boolean {
  const isSpelled = /^\p{L}[\p{L}\p{M}\d .,()‐–-]+$/u.test(text.replace(APOSTROPHES, ''));
  return isSpelled && text.length <= MAX_NAME_LENGTH;
}

export function checkFullName(typed: string): string {
  const fullName = tidy(typed);
  if (isFullName(fullName)) return fullName;
  throw new Refusal('invalid', ['student.name-rule', { max: MAX_NAME_LENGTH }], { field: 'fullName' });
}

/** The name of a class, or the title of an assignment. */
export function checkTitle(typed: string, field: string): string {
  const title = tidy(typed);
  if (title && title.length <= MAX_NAME_LENGTH) return title;
  throw new Refusal('invalid', ['class.title-rule', { max: MAX_NAME_LENGTH }], { field });
}

import { Refusal } from '../refusal.ts';
import type { Fields } from './edits.ts';

export function readInteger(fields: Fields, field: string, min: number, max: number): number {
  const digits = (fields[field] ?? '').replace(/\s/g, '');
  const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal('invalid', ['field.integer', { min, max }], { field });
}

/** Uzbek and Russian write a decimal comma. */
export function readDecimal(fields: Fields, field: string, max: number): number {
  const value = Number((fields[field] ?? '').replace(',', '.'));
  if (value >= 0 && value <= max) return value;
  throw new Refusal('invalid', ['field.decimal', { max }], { field });
}

export function readChoice<Choice extends string>(
  fields: Fields,
  field: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((each) => each === (fields[field] ?? ''));
  if (choice === undefined) throw new Refusal('invalid', ['refusal.malformed'], { field });
  return choice;
}

/** A name that can also be a file's in a package. */
export function readName(fields: Fields, field: string): string {
  const name = (fields[field] ?? '').trim();
  if (/^[a-z\d][\w.-]{0,63}$/i.test(name)) return name;
  throw new Refusal('invalid', ['field.name'], { field });
}

export function readList(fields: Fields, field: string): string[] {
  return [...new Set((fields[field] ?? '').split(',').map((item) => item.trim()))].filter(Boolean);
}

import { Refusal } from '../refusal.ts';
import type { Fields } from './edits.ts';

/** `1 000` and `1,000`, in groups of three and nothing else. */
function withoutGrouping(text: string): string {
  return text.replace(/^[1-9]\d{0,2}([\s,])\d{3}(\1\d{3})*(?!\d)/, (digits) => digits.replace(/\D/g, ''));
}

export function readInteger(fields: Fields, field: string, min: number, max: number): number {
  const digits = withoutGrouping((fields[field] ?? '').trim());
  const value = /^\d+$/.test(digits) ? Number(digits) : NaN;
  if (value >= min && value <= max) return value;
  throw new Refusal('invalid', ['field.integer', { min, max }], { field });
}

/** Uzbek and Russian write a decimal comma, and English groups with one. What could be either is refused. A blank is 0. */
export function readDecimal(fields: Fields, field: string, max: number): number {
  const typed = (fields[field] ?? '').trim();
  if (/^[1-9]\d{0,2}(,(?!000)\d{3}|\.000)$/.test(typed)) {
    const readings = {
      typed,
      whole: typed.replace(/\D/, ''),
      fraction: String(Number(typed.replace(',', '.'))),
    };
    throw new Refusal('invalid', ['field.ambiguous', readings], { field });
  }
  const plain = withoutGrouping(typed).replace(',', '.');
  const value = /^((\d+\.?\d*|\.\d+)(e[-+]?\d+)?)?$/i.test(plain) ? Number(plain) : NaN;
  if (value <= max) return value;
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

import { MAX_TESTS } from '../../../../judge/index.ts';
import { Refusal } from '../../../platform/index.ts';

/** Reads a list such as `1-20, 25`. */
export function readRanges(text: string, field: string): number[] {
  // `1-1,000` is not the list of 1 and 0.
  if (/\d[,\s]0\d\d\b/.test(text)) throw new Refusal('invalid', ['field.ranges'], { field });
  const numbers = new Set<number>();
  for (const part of text
    .replace(/\s*(?:[-–—]|\.\.)\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [first = NaN, last = first] = /^\d{1,15}(-\d{1,15})?$/.test(part)
      ? part.split('-').map(Number)
      : [];
    if (!(first <= last)) throw new Refusal('invalid', ['field.ranges'], { field });
    for (let number = first; number <= last; number++) {
      if (numbers.add(number).size > MAX_TESTS)
        throw new Refusal('invalid', ['field.too-many-numbers', { limit: MAX_TESTS }], { field });
    }
  }
  return [...numbers];
}

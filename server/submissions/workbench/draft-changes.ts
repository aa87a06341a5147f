import { normalizeText } from '../../../judge/index.ts';
import { stampOf } from '../../platform/index.ts';
import type { Draft } from './draft.ts';

/** Names all that was typed in a draft. A form sends back the stamp of what it started from. */
export function draftStamp({ source, language, choices, input }: Omit<Draft, 'runOn'>): string {
  const symbols = Object.entries(choices?.symbols ?? {}).sort(([a], [b]) => (a < b ? -1 : 1));
  const rest = [language, symbols, choices?.rows === 'arrays', normalizeText(input)];
  return `${stampOf(normalizeText(source))}.${stampOf(rest)}`;
}

export function hasSameSource(stamp: string, other: string): boolean {
  return stamp.split('.')[0] === other.split('.')[0];
}

/** Whether more than half of the text went in one step, as when a file is opened or another text is pasted over it. */
export function isRewrite(before: string, after: string): boolean {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return 2 * (head + tail) < before.length;
}

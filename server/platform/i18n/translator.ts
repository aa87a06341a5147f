import { LRUCache } from 'lru-cache';
import { JUDGE_MESSAGES } from '../../../judge/index.ts';
import type { Catalogue, Phrase } from '../../../views/messages/catalogue.ts';
import { en } from '../../../views/messages/en.ts';
import { ru } from '../../../views/messages/ru.ts';
import { uz } from '../../../views/messages/uz.ts';
import type { Locale } from './locales.ts';

export const CATALOGUES: Record<Locale, Catalogue> = { uz, en: { ...en, ...JUDGE_MESSAGES }, ru };
/** British English has the day first and a 24-hour clock, as the other two languages do. */
const INTL_TAGS: Record<Locale, string> = { uz: 'uz-Latn', en: 'en-GB', ru: 'ru' };
const OWN_NAMES: Record<Locale, string> = { uz: 'Oʻzbekcha', en: 'English', ru: 'Русский' };

/** Everything that it returns is plain text, which a template still has to escape. */
export interface Translator {
  readonly locale: Locale;
  t: (...phrase: Phrase) => string;
  say: (phrase: Phrase) => string;
  /** In the site's time zone, unless another is given. */
  dateTime: (epochMs: number, timeZone?: string) => string;
  date: (epochMs: number) => string;
  /** These two take a day of the calendar, such as `2026-03-21`, which is in no time zone. */
  day: (isoDate: string) => string;
  month: (isoDate: string) => string;
  number: (value: number) => string;
  /** Alphabetical order. */
  compare: (a: string, b: string) => number;
  size: (bytes: number) => string;
  localeName: (code: string) => string;
  /** What a language calls itself, which its reader can find on a page in any other. */
  ownLocaleName: (locale: Locale) => string;
}

/** A calendar names hundreds of days on each view, and always the same ones. */
function calendarFormat(tag: string, options: Intl.DateTimeFormatOptions): (isoDate: string) => string {
  let format: Intl.DateTimeFormat | undefined;
  const names = new LRUCache<string, string>({
    max: 2 * 366,
    memoMethod: (isoDate) =>
      (format ??= new Intl.DateTimeFormat(tag, { ...options, timeZone: 'UTC' })).format(new Date(isoDate)),
  });
  return (isoDate) => names.memo(isoDate);
}

const NO_VALUES = {};
const PARTS = new Map<string, string[]>();

/** Of a catalogue's message: texts at the even places, and the names of values between them. */
function partsOf(message: string): string[] {
  let parts = PARTS.get(message);
  if (!parts) PARTS.set(message, (parts = message.split(/\{(\w+)\}/)));
  return parts;
}

export function createTranslator(locale: Locale, timeZone = 'UTC'): Translator {
  const tag = INTL_TAGS[locale];
  const numbers = new Intl.NumberFormat(tag, { maximumFractionDigits: 3 });
  const plurals = new Intl.PluralRules(tag);
  const times = new LRUCache<string, Intl.DateTimeFormat>({
    max: 50,
    memoMethod: (zone) =>
      new Intl.DateTimeFormat(tag, { dateStyle: 'medium', timeStyle: 'short', timeZone: zone }),
  });
  let dates: Intl.DateTimeFormat | undefined;
  let collator: Intl.Collator | undefined;

  // Intl is slow, and all three languages write a small whole number as JavaScript does.
  const number = (value: number): string =>
    Number.isInteger(value) && value > 0 && value < 1000
      ? String(value)
      : value === 0
        ? '0'
        : numbers.format(value);

  function t(...phrase: Phrase): string {
    const key = phrase[0];
    const values: Record<string, string | number> = phrase[1] ?? NO_VALUES;
    const message = CATALOGUES[locale][key];
    const parts = partsOf(
      typeof message === 'string'
        ? message
        : (message[plurals.select(Number(values.count))] ?? message.other),
    );
    let text = parts[0]!;
    for (let index = 1; index < parts.length; index += 2) {
      const value = values[parts[index]!];
      if (value === undefined) throw new Error(`The message ${key} needs a value for ${parts[index]}.`);
      text += (typeof value === 'number' ? number(value) : value) + parts[index + 1]!;
    }
    return text;
  }
  const say = (phrase: Phrase): string => t(...phrase);

  return {
    locale,
    say,
    t,
    dateTime: (epochMs, zone = timeZone) => times.memo(zone).format(epochMs),
    date: (epochMs) =>
      (dates ??= new Intl.DateTimeFormat(tag, { dateStyle: 'long', timeZone })).format(epochMs),
    day: calendarFormat(tag, { day: 'numeric', month: 'long' }),
    month: calendarFormat(tag, { month: 'long' }),
    number,
    compare: (a, b) => (collator ??= new Intl.Collator(tag)).compare(a, b),
    size(bytes) {
      const inUnits = (unitBytes: number): number => Math.round((bytes / unitBytes) * 10) / 10;
      if (bytes < 1024) return say(['unit.bytes', { count: bytes }]);
      if (bytes < 1024 ** 2) return say(['unit.kib', { value: inUnits(1024) }]);
      return say(['unit.mib', { value: inUnits(1024 ** 2) }]);
    },
    ownLocaleName: (code) => OWN_NAMES[code],
    localeName(code) {
      try {
        return new Intl.DisplayNames(tag, { type: 'language' }).of(code) ?? code;
      } catch {
        // A package may file its statement under a code that is no language tag.
        return code;
      }
    },
  };
}

import { type Locale, LOCALES } from '../server/platform/i18n/locales.ts';
import { UsageError } from './options.ts';

/** What a student at a terminal is told about unusable input. */
const COMPLAINTS = {
  unknownProblem: {
    uz: '«{name}» nomli masala ham, papka yoki arxiv ham yoʻq. Tayyor masalalar: {bundled}.',
    en: 'There is no problem, folder or zip named "{name}". The bundled problems are {bundled}.',
    ru: 'Нет ни задачи, ни папки, ни архива с именем «{name}». Встроенные задачи: {bundled}.',
  },
  skipped: {
    uz: 'Test boʻlmagani uchun oʻtkazib yuborildi: {files}',
    en: 'Skipped, as they are not tests: {files}',
    ru: 'Пропущены, так как это не тесты: {files}',
  },
  unpaired: {
    uz: 'Jufti yoʻqligi uchun oʻtkazib yuborildi: {files}',
    en: 'Skipped, as their other half is missing: {files}',
    ru: 'Пропущены, так как нет парного файла: {files}',
  },
  unknownLanguage: {
    uz: '{file}: til aniqlanmadi. Fayl nomi .js, .mjs, .cjs yoki .ts bilan tugashi kerak.',
    en: '{file}: unknown language. The file name must end in .js, .mjs, .cjs or .ts.',
    ru: '{file}: неизвестный язык. Имя файла должно оканчиваться на .js, .mjs, .cjs или .ts.',
  },
  unreadableSource: {
    uz: '{file}: faylni oʻqib boʻlmadi ({cause}).',
    en: '{file}: the file cannot be read ({cause}).',
    ru: '{file}: не удалось прочитать файл ({cause}).',
  },
  unwritableFile: {
    uz: '{file}: faylni yozib boʻlmadi ({cause}).',
    en: '{file}: the file cannot be written ({cause}).',
    ru: '{file}: не удалось записать файл ({cause}).',
  },
  sourceTooLarge: {
    uz: '{file}: kod hajmi {limit} KiB chegarasidan katta.',
    en: '{file}: the source is larger than the limit of {limit} KiB.',
    ru: '{file}: размер кода больше ограничения в {limit} КиБ.',
  },
  emptySource: {
    uz: '{file}: fayl boʻsh.',
    en: '{file}: the file is empty.',
    ru: '{file}: файл пуст.',
  },
  'rows-not-offered': {
    uz: 'Bu masalada satrlarni massiv koʻrinishida olib boʻlmaydi.',
    en: 'This problem does not offer rows as arrays.',
    ru: 'В этой задаче нельзя получать строки в виде массивов.',
  },
  'unknown-symbol': {
    uz: 'Bu masalada almashtiriladigan «{symbol}» belgisi yoʻq. Belgilar: {offered}.',
    en: 'This problem has no symbol "{symbol}" to replace. Its symbols: {offered}.',
    ru: 'В этой задаче нет заменяемого символа «{symbol}». Её символы: {offered}.',
  },
  'not-one-character': {
    uz: '«{symbol}» oʻrniga roppa-rosa bitta belgi yozing, masalan: --symbol "{symbol}=#".',
    en: 'Give exactly one character for "{symbol}", as in --symbol "{symbol}=#".',
    ru: 'Укажите ровно один символ вместо «{symbol}», например: --symbol "{symbol}=#".',
  },
  clash: {
    uz: '«{other}» ham, «{symbol}» ham «{character}» deb yozilib qoladi. Har biriga alohida belgi tanlang.',
    en: 'Both "{other}" and "{symbol}" would be written as "{character}". Give each its own character.',
    ru: 'И «{other}», и «{symbol}» записывались бы как «{character}». Выберите каждому свой символ.',
  },
} satisfies Record<string, Record<Locale, string>>;

export function systemLocale(): Locale {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  const name = LC_ALL || LC_MESSAGES || LANG || '';
  return LOCALES.find((locale) => name.startsWith(locale)) ?? 'en';
}

type Kind = keyof typeof COMPLAINTS;

export function remark(locale: Locale, kind: Kind, values: Record<string, string>): string {
  return COMPLAINTS[kind][locale].replace(/\{(\w+)\}/g, (_, name: string) => values[name] ?? '');
}

export function complaint(locale: Locale, kind: Kind, values: Record<string, string>): UsageError {
  return new UsageError(remark(locale, kind, values));
}

import { isDeepStrictEqual } from 'node:util';
import type { Translations } from '../../../../judge/index.ts';
import {
  type Fields,
  isLocale,
  LOCALES,
  mergeEdit,
  readChoice,
  Refusal,
  type User,
  withStamps,
} from '../../../platform/index.ts';
import type { ProblemContent, Prose } from '../../catalog/content.ts';
import type { Problem } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';
import type { Edit } from '../problem-editor.ts';

export const PROSE_KINDS = ['statement', 'editorial'] as const;
export type ProseKind = (typeof PROSE_KINDS)[number];

const MAX_NAME_LENGTH = 200;
/** Rendering takes the server's main thread. */
export const MAX_TEXT_LENGTH = 100_000;

function checkLength(text: string, max: number, field: string): void {
  if (text.length > max) throw new Refusal('too-large', ['field.length', { max }], { field });
}

export function checkName(name: string, field: string): void {
  checkLength(name, MAX_NAME_LENGTH, field);
}

function toFields(prefix: string, texts: Translations): Fields {
  return Object.fromEntries(LOCALES.map((locale) => [`${prefix}-${locale}`, texts[locale] ?? '']));
}

function fromFields(prefix: string, fields: Fields): Translations {
  return Object.fromEntries(LOCALES.map((locale) => [locale, fields[`${prefix}-${locale}`] ?? '']));
}

function fieldsOf({ statement, editorial }: ProblemContent, kind: ProseKind): Fields {
  if (kind === 'editorial') return toFields('text', editorial.texts);
  const original = isLocale(statement.originalLanguage) ? statement.originalLanguage : 'en';
  return { ...toFields('text', statement.texts), ...toFields('name', statement.names), original };
}

function readHeading(stored: Translations, fields: Fields): Pick<Problem, 'names' | 'originalLanguage'> {
  const originalLanguage = readChoice(fields, 'original', LOCALES);
  const names = { ...stored };
  for (const [language, name] of Object.entries(fromFields('name', fields))) {
    checkName((names[language] = name.trim()), `name-${language}`);
  }
  if (!Object.values(names).some(Boolean)) {
    throw new Refusal('invalid', ['texts.name-needed'], { field: `name-${originalLanguage}` });
  }
  return { names, originalLanguage };
}

/** A translation falls behind when its original changes without it, unless a `current-` field vouches for it. */
function readProse({ texts, outdated }: Prose, fields: Fields, original: string): Prose {
  const typed = fromFields('text', fields);
  for (const locale of LOCALES) checkLength(typed[locale]!, MAX_TEXT_LENGTH, `text-${locale}`);
  const isChanged = (language: string): boolean =>
    language in typed && typed[language] !== (texts[language] ?? '');
  const hasOriginalChanged = Boolean(texts[original]) && isChanged(original);
  return {
    texts: { ...texts, ...typed },
    outdated: LOCALES.filter((locale) => {
      if (locale === original || isChanged(locale) || fields[`current-${locale}`]) return false;
      return hasOriginalChanged || outdated.includes(locale);
    }),
  };
}

/** A statement with its names, or an editorial. Texts in other languages than the site's stay as they are. */
export function textEdit(kind: ProseKind, form: Fields): Edit {
  return {
    logged: [kind],
    apply(content) {
      const { statement, editorial } = content;
      const stored = fieldsOf(content, kind);
      const merged = mergeEdit(stored, form);
      const fields = { ...form, ...merged };
      const isVouching = LOCALES.some((locale) => form[`current-${locale}`]);
      if (isDeepStrictEqual(merged, stored) && !isVouching) return {};
      if (kind === 'editorial')
        return { editorial: readProse(editorial, fields, statement.originalLanguage) };
      const heading = readHeading(statement.names, fields);
      return { statement: { ...heading, ...readProse(statement, fields, heading.originalLanguage) } };
    },
  };
}

export class TextEditor {
  constructor(private readonly use: Uses<'problems' | 'problemEditor'>) {}

  read(actor: User, slug: string, kind: ProseKind): Fields {
    return withStamps(fieldsOf(this.use.problemEditor.content(actor, slug), kind));
  }

  outdated(actor: User, slug: string, kind: ProseKind): string[] {
    return this.use.problems.outdated(this.use.problemEditor.open(actor, slug).id, kind);
  }

  async save(actor: User, slug: string, kind: ProseKind, form: Fields): Promise<void> {
    await this.use.problemEditor.change(actor, slug, textEdit(kind, form));
  }
}

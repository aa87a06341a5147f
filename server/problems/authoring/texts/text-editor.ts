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
import type { Problem } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';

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

/** A statement with its names, or an editorial. Texts in other languages than the site's stay as they are. */
export class TextEditor {
  constructor(private readonly use: Uses<'problems' | 'problemEditor'>) {}

  read(actor: User, slug: string, kind: ProseKind): Fields {
    return withStamps(this.#fields(this.use.problemEditor.open(actor, slug), kind));
  }

  outdated(actor: User, slug: string, kind: ProseKind): string[] {
    return this.use.problems.outdated(this.use.problemEditor.open(actor, slug).id, kind);
  }

  /** A translation falls behind when its original changes without it, unless a `current-` field vouches for it. */
  save(actor: User, slug: string, kind: ProseKind, form: Fields): void {
    const { problems, problemEditor } = this.use;
    problemEditor.change(actor, slug, [kind], (problem) => {
      const stored = this.#fields(problem, kind);
      const fields = mergeEdit(stored, form);
      const [before, after] = [fromFields('text', stored), fromFields('text', fields)];
      for (const locale of LOCALES) checkLength(after[locale]!, MAX_TEXT_LENGTH, `text-${locale}`);

      const original = kind === 'statement' ? this.#saveHeading(problem, fields) : problem.originalLanguage;
      const wasOutdated = problems.outdated(problem.id, kind).toSorted();
      const hasOriginalChanged = Boolean(before[original]) && after[original] !== before[original];
      const outdated = LOCALES.filter((locale) => {
        if (locale === original || after[locale] !== before[locale] || form[`current-${locale}`])
          return false;
        return hasOriginalChanged || wasOutdated.includes(locale);
      });
      problems.setTexts(problem.id, kind, { ...problems.texts(problem.id, kind), ...after }, outdated);
      return !isDeepStrictEqual([fields, outdated.toSorted()], [stored, wasOutdated]);
    });
  }

  #fields(problem: Problem, kind: ProseKind): Fields {
    const texts = toFields('text', this.use.problems.texts(problem.id, kind));
    const original = isLocale(problem.originalLanguage) ? problem.originalLanguage : 'en';
    return kind === 'statement' ? { ...texts, ...toFields('name', problem.names), original } : texts;
  }

  /** Returns the original language. */
  #saveHeading(problem: Problem, fields: Fields): string {
    const originalLanguage = readChoice(fields, 'original', LOCALES);
    const names = { ...problem.names };
    for (const [language, name] of Object.entries(fromFields('name', fields))) {
      checkName((names[language] = name.trim()), `name-${language}`);
    }
    if (!Object.values(names).some(Boolean)) {
      throw new Refusal('invalid', ['texts.name-needed'], { field: `name-${originalLanguage}` });
    }
    this.use.problems.setTexts(problem.id, 'name', names);
    this.use.problems.setFacts(problem.id, { ...problem, originalLanguage });
    return originalLanguage;
  }
}

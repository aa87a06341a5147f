import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { packagePath, VERDICTS } from '../../judge/index.ts';
import { createTranslator, describeFault, LOCALES } from '../../server/platform/i18n/index.ts';
import { CATALOGUES } from '../../server/platform/i18n/translator.ts';
import type { Catalogue, PluralMessage } from '../../views/messages/catalogue.ts';

const { uz, en } = CATALOGUES;

const formsOf = (message: string | PluralMessage) =>
  typeof message === 'string' ? [message] : Object.values(message);

/** For each key, the distinct sets of placeholders among its forms. */
function placeholders(catalogue: Catalogue) {
  const inForm = (form: string) => [...form.matchAll(/\{\w*\}/g)].map(String).sort().join();
  return Object.fromEntries(
    Object.entries(catalogue).map(([key, message]) => [key, [...new Set(formsOf(message).map(inForm))]]),
  );
}

describe.each(LOCALES)('the %s catalogue', (language) => {
  const catalogue = CATALOGUES[language];

  it('has the same keys and placeholders as the others', () => {
    const other = language === 'en' ? uz : en;
    expect(placeholders(catalogue)).toEqual(placeholders(other));
  });

  it('has every plural form that the language needs', () => {
    const needed = new Intl.PluralRules(language).resolvedOptions().pluralCategories.toSorted();
    const plurals = Object.entries(en).flatMap(([key, message]) =>
      typeof message === 'string' ? [] : [key],
    );
    for (const key of plurals) {
      const message = catalogue[key as keyof Catalogue];
      // An Uzbek noun stays singular after a number.
      expect(typeof message === 'string' ? 'one form' : Object.keys(message).sort()).toEqual(
        language === 'uz' ? 'one form' : needed,
      );
    }
  });
});

it('spells Uzbek in Latin letters, with the proper apostrophes', () => {
  const misspelt = /[а-яё]|\p{L}['‘’`]\p{L}|[og]ʼ|[^og]ʻ/iu;
  expect(
    Object.values(uz)
      .flatMap(formsOf)
      .filter((text) => misspelt.test(text)),
  ).toEqual([]);
});

it('has every key that a template names', () => {
  const templates = readdirSync(packagePath('views'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ejs'))
    .map((name) => readFileSync(packagePath('views', name), 'utf8'));
  const named = templates.flatMap((text) => [...text.matchAll(/\bt\('([^']+)'/g)].map(([, key]) => key!));
  const byVerdict = VERDICTS.flatMap((verdict) => [`verdict.${verdict}`, `meaning.${verdict}`]);
  expect(named).toContain('nav.skip');
  expect([...named, ...byVerdict].filter((key) => !(key in en))).toEqual([]);
});

it('chooses plural forms and writes numbers by the language', () => {
  const tests = (language: 'uz' | 'ru', count: number) =>
    createTranslator(language).t('unit.tests', { count });
  expect([1, 3, 11, 21].map((count) => tests('ru', count))).toEqual([
    '1 тест',
    '3 теста',
    '11 тестов',
    '21 тест',
  ]);
  expect(tests('uz', 320)).toBe('320 ta test');
  expect(createTranslator('ru').size(1536)).toBe('1,5 КиБ');
});

it('shows times in the zone of the site', () => {
  expect(createTranslator('en', 'Asia/Tashkent').dateTime(Date.UTC(2026, 0, 2, 5))).toContain('10:00');
});

it('does not read a value as a placeholder', () => {
  expect(createTranslator('en').t('account.taken', { username: '{username}$&' })).toContain(
    '{username}$& is',
  );
});

it("describes a problem's fault", () => {
  const fault = { kind: 'invalid-input', subject: 'secret/1', detail: 'line 2' } as const;
  expect(describeFault(fault, 'ru')).toBe('secret/1: валидатор отклонил входные данные: line 2');
});

// Between `LanguageRules` and the fields of a form or of the API.
import { z } from 'zod';
import { LANGUAGES, type LanguageRules, SOURCE_LANGUAGES, TIME_FACTORS } from '../../../judge/index.ts';
import { type Fields, languageShape, noted, readDecimal, Refusal } from '../../platform/index.ts';

export const languageRulesShape = z.object({
  languages: noted('languages', z.array(languageShape)),
  timeFactors: noted(
    'timeFactors',
    z.partialRecord(languageShape, z.number().min(TIME_FACTORS.min).max(TIME_FACTORS.max)),
  ),
});

/** For `views/platform/language-fields.ejs`. */
export function languageFields({ languages = [], timeFactors = {} }: LanguageRules): Fields {
  return Object.fromEntries(
    SOURCE_LANGUAGES.flatMap((language) => [
      [`language-${language}`, languages.includes(language) ? 'on' : ''],
      [`factor-${language}`, String(timeFactors[language] ?? '')],
    ]),
  );
}

/** With none ticked, all are allowed, those that are installed later too. */
export function readLanguageFields(fields: Fields): LanguageRules {
  const languages = SOURCE_LANGUAGES.filter((language) => fields[`language-${language}`]);
  const factors = SOURCE_LANGUAGES.filter((language) => fields[`factor-${language}`]?.trim()).map(
    (language) => {
      const field = `factor-${language}`;
      const factor = readDecimal(fields, field, TIME_FACTORS.max);
      if (factor >= TIME_FACTORS.min) return [language, factor] as const;
      throw new Refusal(
        'invalid',
        ['languages.factor-rule', { ...TIME_FACTORS, name: LANGUAGES[language].name }],
        { field },
      );
    },
  );
  return {
    languages: languages.length > 0 ? languages : undefined,
    timeFactors: factors.length > 0 ? Object.fromEntries(factors) : undefined,
  };
}

import { LANGUAGES, SOURCE_LANGUAGES, type SourceLanguage } from '../../../judge/index.ts';

type Starters = Record<SourceLanguage, string>;

const startersFor = (kind: 'batch' | 'dialogue'): Starters =>
  Object.fromEntries(SOURCE_LANGUAGES.map((id) => [id, LANGUAGES[id].starter[kind]])) as Starters;

/** For a problem that brings no starter code. */
export const GENERIC_STARTERS = startersFor('batch');
export const DIALOGUE_STARTERS = startersFor('dialogue');

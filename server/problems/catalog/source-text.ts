import { normalizeText, type Source, SOURCE_LANGUAGES } from '../../../judge/index.ts';
import { Refusal } from '../../platform/index.ts';

export function checkSourceSize(text: string, limitKib: number): void {
  const sizeKib = Math.ceil(Buffer.byteLength(text) / 1024);
  if (sizeKib > limitKib) {
    throw new Refusal('too-large', ['submit.too-large', { sizeKib, limitKib }], { field: 'source' });
  }
}

/** For any program that was typed, whether it solves a problem or is a part of one. */
export function checkSource(typed: { source: string; language: string }, limitKib: number): Source {
  const language = SOURCE_LANGUAGES.find((known) => known === typed.language);
  if (!language) throw new Refusal('invalid', ['submit.unknown-language'], { field: 'language' });
  const text = normalizeText(typed.source);
  if (text.trim() === '') throw new Refusal('invalid', ['submit.empty'], { field: 'source' });
  checkSourceSize(text, limitKib);
  return { language, text };
}

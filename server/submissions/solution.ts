import {
  checkChoices,
  type ChoiceFault,
  type Choices,
  normalizeText,
  type Notation,
  type Source,
  SOURCE_LANGUAGES,
} from '../../judge/index.ts';
import { Refusal } from '../platform/refusal.ts';

/** A solution as it was typed, not yet checked. */
export interface Solution {
  source: string;
  language: string;
  choices?: Choices;
}

export interface CheckedSolution extends Source {
  choices?: Choices;
}

/** The form field for the solver's own spelling of a symbol. It is named by number, as a symbol may be a space. */
export function symbolField(symbol: string): string {
  return `symbol-${symbol.codePointAt(0)}`;
}

export function checkSourceSize(text: string, limitKib: number): void {
  const sizeKib = Math.ceil(Buffer.byteLength(text) / 1024);
  if (sizeKib > limitKib) {
    throw new Refusal('too-large', ['submit.too-large', { sizeKib, limitKib }], { field: 'source' });
  }
}

function refuseChoices(fault: ChoiceFault, { symbols = {} }: Choices): Refusal {
  if (fault.kind === 'rows-not-offered') return new Refusal('invalid', ['choices.rows-not-offered']);
  const { symbol } = fault;
  if (fault.kind !== 'clash') {
    return new Refusal('invalid', [`choices.${fault.kind}`, { symbol }], { field: symbolField(symbol) });
  }
  const { other, character } = fault;
  // Of the two, the one to point at is one that the solver changed.
  const field = symbolField(symbols[symbol] === character && symbol !== character ? symbol : other);
  return new Refusal('invalid', ['choices.clash', { symbol, other, character }], { field });
}

export function checkSolution(
  { source, language: localeName, choices = {} }: Solution,
  notation: Notation | undefined,
  limitKib: number,
): CheckedSolution {
  const language = SOURCE_LANGUAGES.find((known) => known === localeName);
  if (!language) throw new Refusal('invalid', ['submit.unknown-language'], { field: 'language' });
  const text = normalizeText(source);
  if (text.trim() === '') throw new Refusal('invalid', ['submit.empty'], { field: 'source' });
  checkSourceSize(text, limitKib);
  const checked = checkChoices(notation, choices);
  if ('fault' in checked) throw refuseChoices(checked.fault, choices);
  return { language, text, ...checked };
}

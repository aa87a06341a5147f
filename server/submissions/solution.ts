import {
  checkChoices,
  type ChoiceFault,
  type Choices,
  type Notation,
  type Source,
} from '../../judge/index.ts';
import { Refusal } from '../platform/index.ts';
import { checkSource } from '../problems/index.ts';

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
  { choices = {}, ...typed }: Solution,
  notation: Notation | undefined,
  limitKib: number,
): CheckedSolution {
  const source = checkSource(typed, limitKib);
  const checked = checkChoices(notation, choices);
  if ('fault' in checked) throw refuseChoices(checked.fault, choices);
  return { ...source, ...checked };
}

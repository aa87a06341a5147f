import { featuresOf, SOURCE_LANGUAGES } from '../languages/index.ts';
import type { KnownSolution } from '../problem/model.ts';

/** Those that need nothing installed come first in the list already, and the slow ones go last. */
function rankOf({ source }: KnownSolution): number {
  const penalty = featuresOf(source).slowRuntime ? SOURCE_LANGUAGES.length : 0;
  return SOURCE_LANGUAGES.indexOf(source.language) + penalty;
}

/** The accepted solutions, with the best choice of a reference solver first. */
export function rankAsReference(known: KnownSolution[]): KnownSolution[] {
  return known
    .filter(({ verdict }) => verdict === 'AC')
    .toSorted((first, second) => rankOf(first) - rankOf(second));
}

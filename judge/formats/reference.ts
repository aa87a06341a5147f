import type { KnownSolution } from '../problem/model.ts';

/** Those that need nothing installed, and then the quick ones. */
const PREFERENCE = ['javascript', 'typescript', 'cpp', 'c', 'python'];

/** The accepted solutions, with the best choice of a reference solver first. */
export function rankAsReference(known: KnownSolution[]): KnownSolution[] {
  const rankOf = ({ source }: KnownSolution): number => PREFERENCE.indexOf(source.language);
  return known
    .filter(({ verdict }) => verdict === 'AC')
    .toSorted((first, second) => rankOf(first) - rankOf(second));
}

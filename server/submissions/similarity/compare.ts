import { WinnowFilter } from '@dodona/dolos-core';
import type { Token } from './tokens.ts';

/** The shortest run of tokens that counts as shared: about a line and a half. */
const RUN = 12;
/** With less code of their own than this, honest solutions are often the same. */
const MIN_OWN_TOKENS = 40;
const MIN_SIMILARITY = 0.5;
const MAX_PAIRS = 100;

/** With a window of one, Dolos keeps every run, so the share of tokens that two programs have in common is exact. */
const fingerprinter = new WinnowFilter(RUN, 1);

interface Print {
  hash: number;
  start: number;
}

export interface Comparison {
  /** The most alike first. `left` and `right` are places in the list of programs. */
  pairs: { left: number; right: number; similarity: number }[];
  /** Including those that the list has no room for. */
  pairCount: number;
  /** The places of those that are too short to compare. */
  short: number[];
}

function printsOf(tokens: Token[]): Print[] {
  return fingerprinter.fingerprints(tokens.map(({ text }) => text));
}

/** For each program, the runs that hold no token of a starter. */
function ownPrints(programs: Token[][], starters: Token[][]): Print[][] {
  const given = new Set(starters.flatMap(printsOf).map(({ hash }) => hash));
  return programs.map((tokens) => {
    const prints = printsOf(tokens);
    const isTouched = new Uint8Array(tokens.length);
    for (const { hash, start } of prints) {
      if (given.has(hash)) isTouched.fill(1, Math.max(0, start - RUN + 1), start + RUN);
    }
    return prints.filter(({ start }) => !isTouched[start]);
  });
}

/**
 * `covered[i][j]` is the number of program i's tokens that lie in a run which program j has too. Dolos's own pairs
 * take time quadratic in the length of each pair, which hundreds of programs cannot afford.
 */
function coverage(programs: Print[][]): Uint32Array[] {
  const holders = new Map<number, number[]>();
  for (const [index, prints] of programs.entries()) {
    for (const { hash } of prints) {
      const known = holders.get(hash);
      if (!known) holders.set(hash, [index]);
      else if (known.at(-1) !== index) known.push(index);
    }
  }
  return programs.map((prints) => {
    const covered = new Uint32Array(programs.length);
    const ends = new Uint32Array(programs.length);
    for (const { hash, start } of prints) {
      for (const other of holders.get(hash)!) {
        covered[other]! += Math.min(RUN, start + RUN - ends[other]!);
        ends[other] = start + RUN;
      }
    }
    return covered;
  });
}

/** Two programs' similarity is the share of their tokens, starter code aside, that lie in runs which both have. */
export function compareAll(programs: Token[][], starters: Token[][]): Comparison {
  const covered = coverage(ownPrints(programs, starters));
  const sizes = covered.map((row, index) => row[index]!);
  const telling = [...sizes.keys()].filter((index) => sizes[index]! >= MIN_OWN_TOKENS);
  const sizeOf = ({ left, right }: { left: number; right: number }): number => sizes[left]! + sizes[right]!;
  // Of two equal likenesses, the longer is the less likely by chance.
  const best = (found: Comparison['pairs']): Comparison['pairs'] =>
    found.sort((a, b) => b.similarity - a.similarity || sizeOf(b) - sizeOf(a)).slice(0, MAX_PAIRS);
  let pairs: Comparison['pairs'] = [];
  let pairCount = 0;
  for (const [place, left] of telling.entries()) {
    for (const right of telling.slice(place + 1)) {
      const similarity = (covered[left]![right]! + covered[right]![left]!) / sizeOf({ left, right });
      if (similarity < MIN_SIMILARITY) continue;
      pairs.push({ left, right, similarity });
      pairCount++;
    }
    pairs = best(pairs);
  }
  return { pairs, pairCount, short: [...sizes.keys()].filter((index) => sizes[index]! < MIN_OWN_TOKENS) };
}

/** For each of two programs, its lines that hold code which the other has too. */
export function sharedLines(programs: Token[][], starters: Token[][]): number[][] {
  const prints = ownPrints(programs, starters);
  return programs.map((tokens, side) => {
    const theirs = new Set(prints[1 - side]!.map(({ hash }) => hash));
    const lines = new Set<number>();
    for (const { hash, start } of prints[side]!) {
      if (!theirs.has(hash)) continue;
      for (let line = tokens[start]!.line; line <= tokens[start + RUN - 1]!.line; line++) lines.add(line);
    }
    return [...lines];
  });
}

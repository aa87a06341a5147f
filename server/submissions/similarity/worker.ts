import { createContext, Script } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import { featuresOf, type Source } from '../../../judge/index.ts';
import { compareAll, type Comparison, sharedLines } from './compare.ts';
import { findIdentical, type IdenticalGroup } from './identical.ts';
import { tokenizeByGrammar } from './lezer-tokens.ts';
import { type Token, tokenize } from './tokens.ts';

const PARSE_LIMIT_MS = 3000;
const MAX_TOKENS = 20_000;

export interface Task {
  sources: Source[];
  starters: Source[];
}

export interface Findings extends Comparison {
  /** The places of those that are too long or tangled to be read. */
  unread: number[];
  /** The exact copies that `pairs` may lack. */
  identical: IdenticalGroup[];
  /** Only when there are just two sources. */
  lines?: number[][];
}

const call = new Script('work()');
const context = createContext();

/** Some short texts take a parser exponential time. `vm` is here for its time limit alone: no source is run. */
function tryTokenize(source: Source): Token[] | undefined {
  try {
    context.work = (): Token[] => (featuresOf(source).node ? tokenize(source) : tokenizeByGrammar(source));
    const tokens = call.runInContext(context, { timeout: PARSE_LIMIT_MS }) as Token[];
    return tokens.length <= MAX_TOKENS ? tokens : undefined;
  } catch {
    return undefined;
  }
}

export function examine({ sources, starters }: Task): Findings {
  const read = sources.map(tryTokenize);
  const programs = read.map((tokens) => tokens ?? []);
  const given = starters.map((starter) => tryTokenize(starter) ?? []);
  const { short: uncompared, ...comparison } = compareAll(programs, given);
  const isCut = comparison.pairCount > comparison.pairs.length;
  const identical = findIdentical(
    sources.map(({ text }) => text),
    read,
  );
  return {
    ...comparison,
    short: uncompared.filter((place) => read[place]),
    unread: uncompared.filter((place) => !read[place]),
    identical: identical.filter(({ places }) => isCut || places.some((place) => uncompared.includes(place))),
    lines: programs.length === 2 ? sharedLines(programs, given) : undefined,
  };
}

parentPort?.postMessage(examine(workerData as Task));

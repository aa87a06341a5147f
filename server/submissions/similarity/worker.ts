import { createContext, Script } from 'node:vm';
import { parentPort, workerData } from 'node:worker_threads';
import type { Source } from '../../../judge/index.ts';
import { compareAll, type Comparison, sharedLines } from './compare.ts';
import { type Token, tokenize } from './tokens.ts';

const PARSE_LIMIT_MS = 3000;
const MAX_TOKENS = 20_000;

export interface Task {
  sources: Source[];
  starters: Source[];
}

export interface Findings extends Comparison {
  unreadCount: number;
  /** Only when there are just two sources. */
  lines?: number[][];
}

const call = new Script('work()');
const context = createContext();

/** Some short texts take a parser exponential time. `vm` is here for its time limit alone: no source is run. */
function tryTokenize(source: Source): Token[] | undefined {
  try {
    context.work = (): Token[] => tokenize(source);
    const tokens = call.runInContext(context, { timeout: PARSE_LIMIT_MS }) as Token[];
    return tokens.length <= MAX_TOKENS ? tokens : undefined;
  } catch {
    return undefined;
  }
}

function perform({ sources, starters }: Task): Findings {
  const read = sources.map(tryTokenize);
  const programs = read.map((tokens) => tokens ?? []);
  const given = starters.map((starter) => tryTokenize(starter) ?? []);
  const unreadCount = read.filter((tokens) => !tokens).length;
  const { shortCount, ...comparison } = compareAll(programs, given);
  const lines = programs.length === 2 ? sharedLines(programs, given) : undefined;
  return { ...comparison, shortCount: shortCount - unreadCount, unreadCount, lines };
}

parentPort?.postMessage(perform(workerData as Task));

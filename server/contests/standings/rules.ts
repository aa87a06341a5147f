import type { Verdict } from '../../../judge/index.ts';
import type { RuleName } from '../contest.ts';

import { bestScoresByVersion, type SubtaskScores } from './subtasks.ts';

const MINUTE_MS = 60_000;
const REJECTION_MINUTES = 20;

/** A submission, as far as the viewer may know it. */
export interface Try {
  /** When it was received, from the start. */
  atMs: number;
  /** Absent while it waits for the judge, or is hidden by the freeze. */
  result?: { verdict: Verdict; score: number; bytes: number; subtasks?: SubtaskScores };
}

/** One contestant's standing on one problem. */
export interface Cell {
  score: number;
  penalty: number;
  /** Those that count against the contestant, or under `icpc` would have. */
  rejections: number;
  /** Those that could still change this cell: unjudged, frozen, or waiting for a rejudge after a judge error. */
  pending: number;
  /** When the first accepted one was received. */
  solvedAtMs?: number;
}

export interface Total {
  score: number;
  penalty: number;
  /** Decides between equals. Lower is better, as with the penalty. */
  tieBreak: number;
}

export interface Rule {
  /** The tries are in the order of receipt. */
  cell(tries: Try[]): Cell;
  tieBreak?(cells: Cell[]): number;
}

export const minutesOf = (ms: number): number => Math.floor(ms / MINUTE_MS);
const isAccepted = ({ result }: Try): boolean => result?.verdict === 'AC';

/** Scores have two decimals, and their sums must compare as equal when they are. */
function sumOf(values: number[]): number {
  return Math.round(values.reduce((sum, value) => sum + value, 0) * 100) / 100;
}

function counts(tries: Try[]): Pick<Cell, 'rejections' | 'pending' | 'solvedAtMs'> {
  return {
    rejections: tries.filter(({ result }) => result && !['AC', 'CE', 'JE'].includes(result.verdict)).length,
    pending: tries.filter(({ result }) => !result || result.verdict === 'JE').length,
    solvedAtMs: tries.find(isAccepted)?.atMs,
  };
}

const icpc: Rule = {
  cell(tries) {
    const seen = counts(tries.slice(0, tries.findIndex(isAccepted) + 1 || undefined));
    if (seen.solvedAtMs === undefined) return { ...seen, score: 0, penalty: 0 };
    return { ...seen, score: 1, penalty: minutesOf(seen.solvedAtMs) + REJECTION_MINUTES * seen.rejections };
  },
  tieBreak: (cells) => minutesOf(Math.max(0, ...cells.map(({ solvedAtMs = 0 }) => solvedAtMs))),
};

const ioi: Rule = {
  cell(tries) {
    const bestWhole = tries.reduce((best, { result }) => Math.max(best, result?.score ?? 0), 0);
    const sums = bestScoresByVersion(tries.flatMap(({ result }) => result?.subtasks ?? [])).map(sumOf);
    return { ...counts(tries), score: Math.max(bestWhole, ...sums), penalty: 0 };
  },
};

const golf: Rule = {
  cell(tries) {
    const lengths = tries.filter(isAccepted).map(({ result }) => result!.bytes);
    const penalty = lengths.reduce((least, bytes) => Math.min(least, bytes), lengths[0] ?? 0);
    return { ...counts(tries), score: Math.sign(lengths.length), penalty };
  },
};

export const RULES: Record<RuleName, Rule> = { icpc, ioi, golf };

export function totalOf(rule: Rule, cells: Cell[]): Total {
  return {
    score: sumOf(cells.map(({ score }) => score)),
    penalty: sumOf(cells.map(({ penalty }) => penalty)),
    tieBreak: rule.tieBreak?.(cells) ?? 0,
  };
}

/** Negative when `a` ranks above `b`, and zero when they share a rank. */
export function compareTotals(a: Total, b: Total): number {
  return b.score - a.score || a.penalty - b.penalty || a.tieBreak - b.tieBreak;
}

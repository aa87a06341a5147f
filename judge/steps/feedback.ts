// The folder in which a checker leaves its messages, its score, and what it needs for another pass.
import { readFileSync } from 'node:fs';

import type { Run, RunSetting } from '../sandbox/run.ts';
import { withOpen } from './context.ts';

export const FEEDBACK_FOLDER = 'feedback/';
export const TEAM_MESSAGE = 'feedback/teammessage.txt';
export const JUDGE_MESSAGE = 'feedback/judgemessage.txt';
export const SCORE = 'feedback/score.txt';
export const SCORE_MULTIPLIER = 'feedback/score_multiplier.txt';
const NEXT_INPUT = 'feedback/nextpass.in';
/** JavaScript can open only the files that it was given, so this is the one for its notes between passes. */
const STATE = 'feedback/state.txt';
const USUAL = [TEAM_MESSAGE, JUDGE_MESSAGE, SCORE, SCORE_MULTIPLIER];

/** Files by their paths. */
export type Feedback = Record<string, Buffer>;

export interface NextPass {
  input: Buffer;
  feedback: Feedback;
}

/** `kept` is absent unless the problem has several passes. */
export function feedbackFiles(kept?: Feedback): Pick<RunSetting, 'writable' | 'contents'> {
  const more = kept ? [NEXT_INPUT, STATE, ...Object.keys(kept)] : [];
  return { writable: [...new Set([FEEDBACK_FOLDER, ...USUAL, ...more])], contents: kept };
}

/** Present if the checker asks for another pass. */
export function readNextPass(run: Run): NextPass | undefined {
  const files = Object.entries(run.written)
    .filter(([name, file]) => name.startsWith(FEEDBACK_FOLDER) && file.exists)
    .map(([name, file]) => [name, withOpen(file.reopen, (fd) => readFileSync(fd))] as const);
  const { [NEXT_INPUT]: input, ...feedback } = Object.fromEntries(files);
  return input && { input, feedback };
}

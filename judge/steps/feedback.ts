// The folder in which a checker leaves its messages, its score, and what it needs for another pass.
import { readFileSync } from 'node:fs';
import type { Program } from '../compile/program.ts';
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
/** Each is an open descriptor when the next pass starts. */
const MAX_KEPT_FILES = 32;

/** Files by their paths. */
export type Feedback = Record<string, Buffer>;

export interface NextPass {
  input: Buffer;
  feedback: Feedback;
}

/** `kept` is absent unless the problem has several passes. */
export function feedbackFiles(
  { native }: Program,
  kept?: Feedback,
): Pick<RunSetting, 'writable' | 'contents'> {
  if (!kept) return { writable: USUAL };
  const more = native ? [FEEDBACK_FOLDER] : [NEXT_INPUT, STATE];
  return { writable: [...new Set([...USUAL, ...more, ...Object.keys(kept)])], contents: kept };
}

/** The supervisor hands out a folder as each file's name, a zero, its size, a zero, and its bytes. */
function unpackFolder(packed: Buffer): [string, Buffer][] {
  const files: [string, Buffer][] = [];
  for (let at = 0; at < packed.length;) {
    const nameEnd = packed.indexOf(0, at);
    const start = packed.indexOf(0, nameEnd + 1) + 1;
    const end = start + Number(packed.toString('latin1', nameEnd + 1, start - 1));
    if (!(start > at && end >= start)) break;
    files.push([FEEDBACK_FOLDER + packed.toString('utf8', at, nameEnd), packed.subarray(start, end)]);
    at = end;
  }
  return files;
}

/** Present if the checker asks for another pass. */
export function readNextPass({ written }: Run): NextPass | undefined {
  const read = (name: string): Buffer => withOpen(written[name]!.reopen, (fd) => readFileSync(fd));
  const files =
    FEEDBACK_FOLDER in written
      ? unpackFolder(read(FEEDBACK_FOLDER))
      : [...USUAL, NEXT_INPUT, STATE]
          .map((name): [string, Buffer] => [name, read(name)])
          .filter(([, { length }]) => length > 0);
  const { [NEXT_INPUT]: input, ...feedback } = Object.fromEntries(files);
  if (input && files.length > MAX_KEPT_FILES)
    throw new Error(`The checker left more than ${MAX_KEPT_FILES} files for its next pass.`);
  return input && { input, feedback };
}

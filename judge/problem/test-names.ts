/** What a file's path says about its part in a test. */
export interface TestFileName {
  role: 'input' | 'answer';
  /** The path without whatever marks the role. A test's two files have the same, but for letter case. */
  stem: string;
  /** Only files that are named in the same manner pair up. */
  scheme: string;
  /** Of two answers, the lower is taken. */
  rank: number;
}

const INPUT_MARKS = ['in', 'inp', 'input', 'dat'];
/** In order of preference: where a package has both, `.out` is only what a statement shows. */
const ANSWER_MARKS = ['ans', 'answer', 'a', 'out', 'output', 'ou', 'sol', 'expected', 'ok'];
const INPUT_FOLDER = /^(in|inputs?)$/i;
const ANSWER_FOLDER = /^(out|outputs?|ans|answers?|expected)$/i;

const MARK = `(?<mark>${[...INPUT_MARKS, ...ANSWER_MARKS].join('|')})`;
const WORD = '(?<mark>input|output|answer|expected|in|out|ans)';

/** Tried in order on a file's name without `.txt`. */
const SCHEMES = Object.entries({
  // 1.in, name.ans, 01.a
  suffix: `^(?<before>.*)\\.${MARK}$`,
  // name.in3, name.out.3, name.in.2.3
  numbered: `^(?<before>.+)\\.${MARK}(?<after>[._-]?\\d[\\d._-]*)$`,
  // I.1, O.1
  letter: '^(?<mark>[io])(?<after>\\.\\d+)$',
  // input1, output_big, 1-input, input
  word: `^(?<before>(.*[^a-z.])?)${WORD}(?<after>([^a-z.].*|\\.\\d+)?)$`,
}).map(([scheme, pattern]) => ({ scheme, pattern: new RegExp(pattern, 'is') }));

function joinParts(parts: string[], separator: string): string {
  return parts.filter((part) => part !== '').join(separator);
}

/** Undefined for a file that is no part of a test. */
export function readTestFileName(path: string): TestFileName | undefined {
  const folders = path.split('/');
  const name = folders.pop()!.replace(/\.txt$/i, '');
  const roleFolder = folders.findLast((folder) => INPUT_FOLDER.test(folder) || ANSWER_FOLDER.test(folder));
  const place = folders.filter((folder) => folder !== roleFolder);

  for (const { scheme, pattern } of SCHEMES) {
    const { mark, before = '', after = '' } = pattern.exec(name)?.groups ?? {};
    if (mark === undefined) continue;
    const rank = ANSWER_MARKS.indexOf(mark.toLowerCase().replace(/^o$/, 'out'));
    const own = joinParts([before.replace(/[ _-]+$/, ''), after.replace(/^[ ._-]+/, '')], '.');
    return { role: rank < 0 ? 'input' : 'answer', stem: joinParts([...place, own], '/'), scheme, rank };
  }
  // What is left has no mark: Polygon's `01`, or a file that its folder explains.
  if (!(roleFolder ? /^[^.]+$/ : /^\d+$/).test(name)) return undefined;
  const role = roleFolder && ANSWER_FOLDER.test(roleFolder) ? 'answer' : 'input';
  return { role, stem: [...place, name].join('/'), scheme: 'suffix', rank: ANSWER_MARKS.length };
}

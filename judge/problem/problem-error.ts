export type ProblemFaultKind = keyof typeof SUMMARIES;

/** What is wrong with a problem, in a form that a caller can translate. */
export interface ProblemFault {
  kind: ProblemFaultKind;
  /** The file, test or program at fault. Empty when it is the problem as a whole. */
  subject: string;
  /** A parser's or a program's own words, or the limit that was passed. May be empty. */
  detail: string;
}

const SUMMARIES = {
  'missing-file': 'the file is missing',
  'unreadable-file': 'the file cannot be read',
  'invalid-setting': 'a setting is not valid',
  unsupported: 'this is not supported',
  'no-tests': 'the problem has no tests',
  'too-many-tests': 'the problem has more tests than the limit',
  'file-too-large': 'the file is larger than the limit',
  'missing-answer': 'the test has no answer, and the problem has no reference solver',
  'does-not-compile': 'the program does not compile',
  'needs-install': 'to run this program, install the following, or rewrite it in JavaScript or TypeScript',
  'generator-failed': 'the generator failed',
  'validator-failed': 'the validator failed',
  'invalid-input': 'the validator refused the input',
  'reference-failed': 'the reference solver failed',
  'checker-failed': 'the checker failed',
  'answer-disagrees': 'the reference solver disagrees with the answer',
  'incomplete-package':
    'the package lacks generated tests or answers; in Polygon, create a full package and download its Linux version',
  'several-problems': 'there are several problems here; take them one at a time',
  'no-problem': 'there is neither a problem.yaml nor any test, such as 1.in with 1.out',
  'zip-corrupt': 'the zip is damaged, or is not a zip',
  'zip-encrypted': 'the zip needs a password; pack it again without one',
  'zip-method': 'the compression method is not supported; pack it again with Deflate',
  'unpacks-too-large': 'unpacked, it is larger than the limit',
  'too-many-files': 'there are more files than the limit',
  'outside-path': 'the path or link leads outside, or nowhere',
  'bad-path': 'the name is too long, or holds control characters',
  'duplicate-path': 'the name occurs twice',
  'ungrouped-test': 'the test is in no subtask, so it earns no points',
  'empty-group': 'the subtask has no tests',
  'misplaced-group': 'the subtask is declared twice, or requires one that does not come before it',
  'no-name': 'the problem has no name',
  'no-statement': 'the problem has no statement',
  'untranslated-name': 'the name is missing in this language',
  'untranslated-statement': 'the statement is missing in this language',
  'untranslated-editorial': 'the editorial is missing in this language',
  'no-examples': 'no test is marked as an example',
  'no-dialogue': 'the example has no dialogue to show; a reference solver would give it one',
  'no-validator': 'there is no validator, so nothing checks the inputs',
  'no-reference': 'there is no reference solver, so nothing checks the answers',
  'duplicate-input': 'the input is the same as that of another test',
  'unexpected-verdict': 'the solution does not get its expected verdict',
  'untried-solution': 'the solution was not tried, since that needs the following installed',
  'slow-accepted': 'a right solution takes more than half of the time limit',
  'narrow-timeout': 'a solution that should be too slow misses the time limit only narrowly',
};

export class ProblemError extends Error {
  override readonly name = 'ProblemError';
  readonly fault: ProblemFault;

  constructor(kind: ProblemFaultKind, subject: string, detail = '') {
    super([subject, SUMMARIES[kind], detail].filter((part) => part !== '').join(': '));
    this.fault = { kind, subject, detail };
  }
}

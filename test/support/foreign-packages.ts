// Small packages with the quirks of real ones. Each asks for the sum of two numbers.
import { type ProblemPackage, reportOf } from '../../judge/index.ts';
import { SUM } from './judge.ts';
import type { Files } from './packages.ts';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==',
  'base64',
);

/** Right only where both numbers are below 10. */
export const SMALL_SUM = `const [a, b] = readline().split(' '); print((a % 10) + (b % 10));`;
export const PYTHON_SUM = 'print(sum(map(int, input().split())))\n';

export function testFiles(inputs: Record<string, string>): Files {
  const sumOf = (input: string) => input.split(' ').reduce((sum, term) => sum + Number(term), 0);
  return Object.fromEntries(
    Object.entries(inputs).flatMap(([name, input]) => [
      [`data/${name}.in`, `${input}\n`],
      [`data/${name}.ans`, `${sumOf(input)}\n`],
    ]),
  );
}

export const LEGACY: Files = {
  'problem.yaml':
    'author: First Setter and Second Setter\nsource: A Cup\nsource_url: https://example.org/cup\nlicense: cc by-sa\nkeywords: math easy\n',
  'problem_statement/problem.en.tex': String.raw`\problemname{Two Melons}
\illustration{0.3}{melon}{A melon}
Add $a$ and $b$.
\section*{Input}
\begin{itemize}\item Two numbers, $a, b \le 100$.\end{itemize}
\begin{tabular}{|l|l|}\hline Group & Limit \\ \hline 1 & $|a| < 10$ \\ \hline\end{tabular}`,
  'problem_statement/melon.png': PNG,
  'submissions/accepted/sum.js': SUM.text,
  ...testFiles({ 'sample/1': '1 2', 'secret/1': '20 22' }),
};

/** The shape that olympiads use. */
export const LEGACY_SCORING: Files = {
  ...LEGACY,
  'problem.yaml': 'type: scoring\ngrading:\n  show_test_data_groups: yes\n',
  'data/testdata.yaml': 'on_reject: continue\nrange: 0 100\ngrader_flags: ignore_sample\n',
  'data/secret/testdata.yaml': 'grader_flags: first_error accept_if_any_accepted\n',
  'data/secret/g1/testdata.yaml':
    'on_reject: break\naccept_score: 30\nrange: 0 30\ngrader_flags: min\ninput_validator_flags: max=9\n',
  'data/secret/g2/testdata.yaml':
    'on_reject: break\naccept_score: 70\nrange: 0 70\ngrader_flags: min\ninput_validator_flags: max=100\n',
  'data/secret/1.in': null,
  'data/secret/1.ans': null,
  ...testFiles({ 'secret/g1/1': '3 4', 'secret/g1/2': '9 9', 'secret/g2/1': '5 5', 'secret/g2/2': '20 22' }),
};

/** Its first group takes the mean of its tests out of 1,000, which a grader scales to 30 points. */
export const GRADED: Files = {
  ...LEGACY_SCORING,
  '.timelimit': '2',
  'graders/scale.js': `const [verdict, score] = readline().split(' '); print(verdict, score * process.argv[2] / 1000)`,
  'data/secret/g1/testdata.yaml': 'grading: custom\ngrader_flags: "30"\nrange: 0 30',
  'data/secret/g1/all/testdata.yaml': 'grading: default\naccept_score: 1000\ngrader_flags: avg always_accept',
  ...Object.fromEntries(['1.in', '1.ans', '2.in', '2.ans'].map((name) => [`data/secret/g1/${name}`, null])),
  ...testFiles({ 'secret/g1/all/1': '3 4', 'secret/g1/all/2': '9 9' }),
};

/** Accepts the answer with either sign. */
export const ICPC_CHECKER = `import sys
sys.exit(42 if sys.stdin.read().strip().lstrip('-') == open(sys.argv[2]).read().strip() else 43)\n`;

export const TESTLIB_CHECKER: Files = {
  'files/verdicts.h': '#include <cstdio>\n#include <cstdlib>\nenum { OK, WA };\n',
  'files/check.cpp': `#include "verdicts.h"
int main(int, char **argv) {
  int given = 0, wanted = 0;
  fscanf(fopen(argv[2], "r"), "%d", &given);
  fscanf(fopen(argv[3], "r"), "%d", &wanted);
  fprintf(stderr, "found %d", given);
  return abs(given) == wanted ? OK : WA;
}`,
};

export interface PolygonParts {
  /** Each test's attributes. */
  tests?: string[];
  groups?: string;
  assets?: string;
  judging?: string;
  properties?: object;
}

const INPUTS = ['1 2', '3 4', '20 22', '50 60', '7 70'];

/** As a full package for Windows has it, with CRLF. */
export function polygon({
  tests = ['sample="true"', '', ''],
  groups = '',
  assets = '<checker name="std::ncmp.cpp" type="testlib"><source path="files/check.cpp"/><testset><test-count>9</test-count></testset></checker>',
  judging = 'input-file="" output-file=""',
  properties = {},
}: PolygonParts = {}): Files {
  const files = testFiles(Object.fromEntries(tests.map((_, index) => [`0${index + 1}`, INPUTS[index]])));
  return {
    'problem.xml': `<?xml version="1.0" encoding="utf-8" standalone="no"?>
<problem revision="7" short-name="two-melons" url="https://polygon.example/p/two-melons">
  <names><name language="russian" value="Две дыни"/><name language="english" value="Two &amp; melons"/></names>
  <statements><statement language="uzbek" path="statements/.pdf/uzbek/problem.pdf" type="application/pdf"/></statements>
  <judging ${judging}>
    <testset name="tests">
      <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>${tests.length}</test-count>
      <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
      <tests>${tests.map((attributes) => `<test method="manual" ${attributes}/>`).join('')}</tests>
      <groups>${groups}</groups>
    </testset>
  </judging>
  <assets>${assets}</assets>
  <tags><tag value="math"/></tags>
</problem>`.replaceAll('\n', '\r\n'),
    'statements/russian/problem-properties.json': JSON.stringify({
      legend: 'Сложите <<дыни>>~--- $a$ и $b$.\r\n\r\n\\includegraphics{melon.png}',
      input: 'Два числа.',
      output: 'Выведите \\t{a+b}.',
      notes: '',
      scoring: null,
      tutorial: 'Сложите.',
      authorName: 'Setter',
      sampleTests: [{ input: '1 2\r\n', output: '3\r\n' }],
      ...properties,
    }),
    'statements/russian/melon.png': PNG,
    'statement-sections/english/legend.tex': 'Add the melons.\r\n',
    'statements/.pdf/uzbek/problem.pdf': '%PDF-1.4',
    ...Object.fromEntries(
      Object.entries(files).map(([path, text]) => [
        path.replace('data/', 'tests/').replace('.in', '').replace('.ans', '.a'),
        String(text).replace('\n', '\r\n'),
      ]),
    ),
  };
}

export function withoutNulls(files: Files): Record<string, string | Buffer> {
  return Object.fromEntries(Object.entries(files).filter(([, content]) => content !== null));
}

/** Each as its subject and its detail. */
export function notesOf(problem: ProblemPackage, kind: string): string[] {
  const notes = reportOf(problem).notes.filter((note) => note.kind === kind);
  return notes.map(({ subject, detail }) => `${subject} ${detail}`.trim());
}

import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildPackage, readPackage, verifyProblem } from '../../../judge/index.ts';
import {
  ICPC_CHECKER,
  LEGACY,
  LEGACY_SCORING,
  notesOf,
  PNG,
  PYTHON_SUM,
  SMALL_SUM,
  testFiles,
} from '../../support/foreign-packages.ts';
import { BURN, js, SUM, useFolder, useJudge } from '../../support/judge.ts';
import { type Files, writeFiles } from '../../support/packages.ts';

const folder = useFolder();
const fixture = useJudge(2);
const read = (changes: Files = {}, base = LEGACY) => readPackage(writeFiles(folder, { ...base, ...changes }));
const build = async (changes: Files = {}, base = LEGACY) =>
  buildPackage(fixture.judge, await read(changes, base));
const NO_TEX = { 'problem_statement/problem.en.tex': null, 'problem_statement/melon.png': null };

async function errorsOf({ problem, testSet }) {
  const { findings } = await verifyProblem(fixture.judge, { ...problem, testSet }, { languages: ['en'] });
  return findings
    .filter(({ severity }) => severity === 'error')
    .map(({ kind, subject }) => `${kind} ${subject}`);
}

describe('texts', () => {
  test('a legacy package gives its name, credit, statement and picture', async () => {
    const problem = await read({ 'notes/todo.txt': '', 'problem_statement/unused.png': PNG });
    expect(problem).toMatchObject({
      names: { en: 'Two Melons' },
      credit: {
        authors: ['First Setter', 'Second Setter'],
        sources: [{ name: 'A Cup', url: 'https://example.org/cup' }],
        license: 'cc by-sa',
      },
      keywords: ['math', 'easy'],
      statements: {
        en: expect.stringMatching(
          /^!\[\]\(melon.png\)\n\n\*A melon\*\n\nAdd \$a\$.*## Input\n\n- Two.*\| Group/s,
        ),
      },
      origin: { format: 'icpc-legacy' },
    });
    expect(notesOf(problem, 'unused-file')).toEqual(['notes/', 'problem_statement/unused.png']);
  });

  test('Markdown beside LaTeX gives the text, without the name that either has', async () => {
    const markdown = { 'problem_statement/problem.en.md': '# Two Melons\n\n10<sup>9</sup> \\(a<b>c\\)\n' };
    const expected = { names: { en: 'Two Melons' }, statements: { en: '10<sup>9</sup> \\(a<b>c\\)\n' } };
    expect(await read(markdown)).toMatchObject(expected);
    expect(await read({ ...markdown, ...NO_TEX })).toMatchObject(expected);
    expect((await read({ 'problem_statement/problem.en.md': '# Story\n' })).statements.en).toBe('# Story\n');
  });

  test('a 2025-09 package gets its constants, and loses what the site cannot show', async () => {
    const problem = await read({
      ...NO_TEX,
      'problem.yaml':
        'problem_format_version: 2025-09\nname: { en-GB: Sum, ru: Сумма }\nconstants: { max: { value: 100, tex: 10^2 } }\nfuture: 1',
      'statement/problem.en-GB.md':
        'Up to {{max}}[^a], <b>no</b> `<b>` $a<b>c$ {{other}}\n{{nextsample}}<img src="a b.png">![x](https://example.org/x.png)\n[^a]: Really.',
      'statement/a b.png': PNG,
      'statement/problem.ru.tex': String.raw`\begin{Input}$\constant{max.tex}$ \includegraphics{plot}\end{Input}`,
      'statement/plot.pdf': '%PDF',
      'solution/solution.en.md': 'Add.',
      'data/sample/2.interaction': '<1 2\n>3\n',
    });
    expect(problem.names).toEqual({ en: 'Sum', ru: 'Сумма' });
    expect(problem.statements).toEqual({
      en: 'Up to 100\\[1\\], **no** `<b>` $a<b>c$ {{other}}\n![](a-b.png)\n\n\\[1\\] Really.\n## Example 1\n\n```\n<1 2\n>3\n```\n',
      ru: expect.stringContaining('## Входные данные\n\n$10^2$ [plot.pdf](plot.pdf)'),
    });
    expect(problem.editorials).toEqual({ en: 'Add.' });
    expect(notesOf(problem, 'markup')).toEqual([
      'statement/problem.en-GB.md https://example.org/x.png',
      'statement/problem.ru.tex plot',
    ]);
    expect(notesOf(problem, 'unused-setting')).toEqual(['problem.yaml future']);
  });

  test.each([
    ['problem.pdf', '%PDF', '[Open the statement (PDF)](statement-en.pdf)\n'],
    ['problem.txt', '  a * b\n', '```\n  a * b\n```\n'],
    [
      'problem.html',
      '<html><head><title>x</title></head>\n    <h1>In</h1><p>a <i>b</i></p><ul><li>c</li></ul>',
      '## In\n\na *b*\n\n- c\n',
    ],
  ])('a DOMjudge package with only %s and no problem.yaml', async (name, content, statement) => {
    const ini =
      'name =\u00A0"Two; melons"\r\nTimeLimit=\'2.5\'\r\nexternalid = melons ; why\r\ncolor = #fff\r\n';
    const problem = await read({
      ...NO_TEX,
      'problem.yaml': null,
      'domjudge-problem.ini': ini,
      [name]: content,
    });
    expect(problem).toMatchObject({
      slug: 'melons',
      names: { en: 'Two; melons' },
      statements: { en: statement },
      rules: { limits: { timeLimitMs: 2500 } },
      origin: { format: 'domjudge' },
    });
  });
});

describe('limits', () => {
  test('are kept, down to the memory floor', async () => {
    const { problem } = await build({
      '.timelimit': '3\n',
      'problem.yaml': 'limits: { memory: 32, output: 4 }',
    });
    expect(problem.rules.limits).toEqual({ timeLimitMs: 3000, memoryLimitMib: 128, outputLimitMib: 4 });
    expect([notesOf(problem, 'time-limit'), notesOf(problem, 'memory-raised')]).toEqual([
      ['3000'],
      ['32 → 128'],
    ]);
  });

  test('a missing time limit comes from the slowest accepted solution', async () => {
    const { problem, testSet } = await build({
      'problem.yaml': 'limits: { time_multiplier: 20 }',
      'submissions/accepted/thorough.js': `${BURN} burn(110); ${SUM.text}`,
    });
    const [, limitMs, timeMs] = /^(\d+) submissions\/accepted\/thorough.js: (\d+) × 20$/
      .exec(notesOf(problem, 'time-derived')[0])
      .map(Number);
    expect(timeMs).toBeGreaterThanOrEqual(110);
    expect([limitMs, testSet.limits.timeLimitMs]).toEqual(Array(2).fill(Math.ceil(timeMs / 50) * 1000));
    expect(notesOf(problem, 'time-defaulted')).toEqual([]);
  });

  test('with no solution that passes, it is a default and there is no reference solver', async () => {
    const { problem } = await build({
      'submissions/accepted/sum.js': 'null.x',
      'submissions/accepted/Sum.java': '',
    });
    expect(
      ['time-defaulted', 'no-reference', 'other-language'].map((kind) => notesOf(problem, kind)),
    ).toEqual([['10000'], ['submissions/accepted/sum.js RTE'], ['submissions/accepted/Sum.java']]);
    expect(problem.tools.reference).toBeUndefined();
  });
});

describe('judging', () => {
  test("the default validator gets the problem's flags and then each folder's or test's", async () => {
    const { testSet } = await build({
      'problem.yaml': 'validator_flags: float_absolute_tolerance 0.1',
      'data/secret/testdata.yaml': 'output_validator_flags: float_absolute_tolerance 1',
      'data/secret/2.yaml': 'output_validator_args: [float_absolute_tolerance, "0"]',
      ...testFiles({ 'secret/2': '1 1', 'secret/3': '2 2' }),
    });
    const { tests } = await fixture.judge.judge(
      js(`print(eval(readline().replace(' ', '+')) + 0.5)`),
      testSet,
      { all: true },
    );
    expect(tests.map(({ verdict }) => verdict)).toEqual(['WA', 'AC', 'WA', 'AC']);
  });

  test('Python and C++ programs check, validate and solve', async () => {
    const built = await build(
      {
        'problem.yaml': 'type: scoring\nvalidation: custom',
        'output_validators/sign/check.py': 'import rule',
        'output_validators/sign/rule.py': ICPC_CHECKER,
        'input_validators/range/build': 'g++ -DVALID=42 -o run *.cc',
        'input_validators/range/read.h': '#include <cstdio>\nint limit(char *flag);',
        'input_validators/range/limit.cc':
          '#include "read.h"\nint limit(char *flag) { int n; sscanf(flag, "max=%d", &n); return n; }',
        'input_validators/range/main.cc':
          '#include "read.h"\nint main(int, char **v) { int a; scanf("%d", &a); return a <= limit(v[1]) ? VALID : 43; }',
        'input_validators/shape.ctd': 'INT(0, 100)',
        'data/sample/testdata.yaml': 'input_validator_flags: max=1',
        'submissions/accepted/sum.js': null,
        'submissions/accepted/old.py': 'print "no"',
        'submissions/accepted/some-points.py': `a, b = map(int, input().split())\nprint(min(a + b, 20))`,
        'submissions/accepted/sum.py': PYTHON_SUM,
        'submissions/wrong_answer/negative.py': PYTHON_SUM.replace('sum', '-sum'),
        ...testFiles({ 'secret/g1/3': '10 1' }),
      },
      LEGACY_SCORING,
    );
    expect(built.problem.tools.reference.fileName).toBe('sum.py');
    expect(await errorsOf(built)).toEqual([
      'invalid-input secret/g1/3',
      'unexpected-verdict submissions/wrong_answer/negative.py',
    ]);
  });

  test('an interactor in its own folder talks, and the reference solver gives the example its dialogue', async () => {
    const built = await build({
      'problem.yaml': 'problem_format_version: 2023-07-draft\ntype: interactive',
      'output_validator/talk/talk.py': `import sys\nprint(open(sys.argv[1]).read(), end='', flush=True)\n${ICPC_CHECKER.replace('stdin.read()', 'stdin.readline()')}`,
      'submissions/accepted/sum.js': null,
      'submissions/accepted/sum.py': PYTHON_SUM,
      'submissions/wrong_answer/small.js': SMALL_SUM,
    });
    expect(fixture.files.preview(built.testSet.tests[0].dialogue, 99).text).toBe('<1 2\n>3\n');
    expect(await errorsOf(built)).toEqual([]);
  });

  test('subtasks share tests through links, and score as the package says', async () => {
    const directory = writeFiles(folder, LEGACY_SCORING);
    for (const name of ['in', 'ans'])
      symlinkSync(`../g1/1.${name}`, join(directory, `data/secret/g2/0.${name}`));
    const { testSet } = await buildPackage(fixture.judge, await readPackage(directory));
    expect(testSet.tests.filter(({ group }) => group === 'g2')).toHaveLength(3);
    expect(await fixture.judge.judge(js(SMALL_SUM), testSet)).toMatchObject({ verdict: 'WA', score: 30 });
  });
});

describe('groups', () => {
  const [ROOT, SECRET, G1, G2] = ['', 'secret/', 'secret/g1/', 'secret/g2/'].map(
    (name) => `data/${name}testdata.yaml`,
  );
  const CURRENT = { [ROOT]: null, [SECRET]: null, [G1]: null, [G2]: null };

  test.each([
    [{}, 'g1 30 pass-fail; g2 70 pass-fail'],
    [{ [ROOT]: 'grader_flags: ignore_sample' }, 'g1 30 pass-fail sample; g2 70 pass-fail sample g1'],
    [{ [G1]: 'accept_score: 15\ngrader_flags: sum' }, 'g1 30 sum; g2 70 pass-fail'],
    [{ [G1]: 'accept_score: 15\ngrader_flags: avg' }, 'g1 15 sum; g2 70 pass-fail'],
    [{ [G1]: 'accept_score: 15\non_reject: break\ngrader_flags: ""' }, 'g1 30 pass-fail; g2 70 pass-fail'],
    [{ [ROOT]: 'on_reject: continue' }, 'examples 1 sum; g1 30 pass-fail; g2 70 pass-fail'],
    [testFiles({ 'secret/g1/more/1': '1 1' }), 'g1 30 pass-fail; g2 70 pass-fail'],
    [
      { 'problem.yaml': 'type: scoring\nvalidation: custom score', 'output_validators/a.py': '' },
      'g1 30 min; g2 70 min',
    ],
    [
      { ...CURRENT, [G1]: 'scoring: { score: 30, aggregation: min }', [G2]: 'scoring: { score: 70 }' },
      'g1 30 min; g2 70 pass-fail',
    ],
    [
      {
        ...CURRENT,
        'data/secret/g1/test_group.yaml': 'max_score: 1',
        'data/secret/g2/test_group.yaml': 'max_score: 2\nrequire_pass: secret/g1',
      },
      'g1 1 pass-fail; g2 2 pass-fail g1',
    ],
  ])('%j gives %s', async (changes, expected) => {
    const { groups, omissions } = (await read(changes, LEGACY_SCORING)).rules;
    expect(
      groups
        .map(({ name, points, aggregation, requires }) => [name, points, aggregation, ...requires].join(' '))
        .join('; '),
    ).toBe(expected);
    expect(omissions).toBeUndefined();
  });

  test('says where judges differ on a group with a failed test', async () => {
    const problem = await read(
      { [G1]: 'grader_flags: sum', [G2]: 'grader_flags: sum always_accept' },
      LEGACY_SCORING,
    );
    expect(notesOf(problem, 'disputed-scoring')).toEqual(['data/secret/g1 sum']);
  });

  test.each([
    [{ [G1]: 'grading: custom', 'graders/Grader.java': '' }, 'Grader.java'],
    [{ [G2]: 'require_pass: secret/g1' }, 'require_pass'],
    [{ ...CURRENT, [G1]: 'max_score: 1', [G2]: 'max_score: 1\naccept_score: 5' }, 'accept_score'],
    [{ ...CURRENT, [ROOT]: 'scoring: { aggregation: min }' }, 'data/testdata.yaml scoring'],
    [
      {
        ...CURRENT,
        'data/secret/g1/a/test_group.yaml': 'max_score: 5',
        ...testFiles({ 'secret/g1/a/1': '1 1' }),
      },
      'g1/a/test_group.yaml max_score',
    ],
    [
      {
        [G1]: 'range: 0 inf',
        'problem.yaml': 'type: scoring\nvalidation: custom score',
        'output_validators/a.js': '',
      },
      'range',
    ],
    [{ ...CURRENT, [G1]: 'max_score: unbounded', [G2]: 'max_score: 1' }, 'unbounded'],
    [{ 'problem.yaml': 'type: scoring\ngrading: { objective: min }' }, 'objective'],
    [{ 'problem.yaml': 'type: [pass-fail, submit-answer]' }, 'submit-answer'],
    [{ 'problem.yaml': 'validation: custom', 'output_validators/A.java': '' }, 'A.java'],
    [
      { 'problem.yaml': 'validation: custom', 'output_validators/a.py': '', 'output_validators/b.py': '' },
      'b.py',
    ],
    [{ 'output_validator/run': 'exec python3 a.py', 'output_validator/a.py': '' }, 'output_validator'],
    [{ 'problem.yaml': 'limits: { time_limit: 60 }' }, '60000 ms > 30000 ms'],
    [{ 'problem.yaml': 'limits: { time_limit: 1 }', '.timelimit': '2' }, '2 s ≠ 1 s'],
    [{ 'domjudge-problem.ini': 'special_compare = sorted' }, 'special_compare'],
    [{ 'include/java/Main.java': '' }, 'include/'],
    [{ 'data/secret/g1/1.files/table.in': '' }, '1.files'],
    [{ 'data/secret/g1/1.yaml': 'args: [--fast]' }, '--fast'],
  ])('%j is no verdict but an error that names %s', async (changes, named) => {
    const built = await build({ ...changes, 'submissions/accepted/sum.js': null }, LEGACY_SCORING);
    expect(notesOf(built.problem, 'omission')).toEqual([expect.stringContaining(named)]);
    expect(await errorsOf(built)).toEqual([expect.stringMatching(/^unsupported/)]);
    expect((await fixture.judge.judge(SUM, built.testSet)).verdict).toBe('JE');
  });

  test.each([
    [{ 'include/cpp/driver.cpp': 'int main() {}' }, ['cpp']],
    [{ 'include/javascript/lib.mjs': '' }, ['python', 'cpp', 'c']],
  ])('%j leaves only the languages %j', async (changes, languages) => {
    const { problem } = await build({ ...changes, 'submissions/accepted/sum.js': null }, LEGACY_SCORING);
    expect([problem.rules.languages, problem.rules.omissions ?? []]).toEqual([languages, []]);
  });
});

test.each([
  [{ 'problem.yaml': 'validator_flags: float_tolerance' }, 'invalid-setting', 'validator_flags'],
  [{ 'problem.yaml': 'validation: custom' }, 'missing-file', 'output_validators/'],
  [{ '.timelimit': 'soon' }, 'invalid-setting', '.timelimit'],
  [{ 'data/secret/1.ans': null, 'submissions/accepted/sum.js': null }, 'missing-answer', 'secret/1'],
])('%j is refused as %s', async (changes, kind, subject) => {
  await expect(build(changes)).rejects.toMatchObject({ fault: { kind, subject } });
});

test('a contest is refused with the names of its problems', async () => {
  const contest = writeFiles(folder, {
    'problems/a/problem.xml': '',
    'problems/b/problem.yaml': '',
    'contest.xml': '',
  });
  await expect(readPackage(contest)).rejects.toMatchObject({
    fault: { kind: 'several-problems', detail: 'a, b' },
  });
});

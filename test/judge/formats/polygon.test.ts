import { expect, test } from 'vitest';
import { buildPackage, readPackage, verifyProblem } from '../../../judge/index.ts';
import {
  notesOf,
  polygon,
  type PolygonParts,
  PYTHON_SUM,
  SMALL_SUM,
  TESTLIB_CHECKER,
} from '../../support/foreign-packages.ts';
import { js, useFolder, useJudge } from '../../support/judge.ts';
import { type Files, writeFiles } from '../../support/packages.ts';

const folder = useFolder();
const fixture = useJudge(2);
const read = (parts?: PolygonParts, changes: Files = {}) =>
  readPackage(writeFiles(folder, { ...polygon(parts), ...changes }));
const program = (tag: string, path: string, attributes = '') =>
  `<${tag} ${attributes}><source path="${path}"/></${tag}>`;
const group = (name: string, policy: string, ...dependencies: string[]) =>
  `<group name="${name}" points-policy="${policy}"><dependencies>${dependencies.map((each) => `<dependency group="${each}"/>`).join('')}</dependencies></group>`;

test('a package gives its texts in every language, its limits and its tests', async () => {
  const { problem, testSet } = await buildPackage(fixture.judge, await read());
  expect(problem).toMatchObject({
    slug: 'two-melons',
    names: { ru: 'Две дыни', en: 'Two & melons' },
    statements: {
      ru: 'Сложите «дыни»\u00A0— $a$ и $b$.\n\n![](melon.png)\n\n## Входные данные\n\nДва числа.\n\n## Выходные данные\n\nВыведите `a+b`.\n',
      en: 'Add the melons.\n',
      uz: '[Masala shartini ochish (PDF)](statement-uz.pdf)\n',
    },
    editorials: { ru: 'Сложите.\n' },
    credit: { authors: ['Setter'] },
    keywords: ['math'],
    raisedFromMemoryMib: 64,
  });
  expect(testSet).toMatchObject({
    limits: { timeLimitMs: 1500, memoryLimitMib: 128 },
    comparison: { mode: 'testlib', standard: 'ncmp' },
    tests: [
      { name: 'sample/01', isExample: true, input: { bytes: 4 } },
      { name: 'secret/02' },
      { name: 'secret/03' },
    ],
  });
  expect([notesOf(problem, 'normalised'), notesOf(problem, 'shown-example')]).toEqual([['line-ends 6'], []]);
});

test('says where the import differs from the statement', async () => {
  const problem = await read({
    judging: 'input-file="sum.in" output-file="output.txt"',
    properties: { sampleTests: [{ input: '1 2', output: '+3' }] },
  });
  expect([notesOf(problem, 'standard-streams'), notesOf(problem, 'shown-example')]).toEqual([
    ['sum.in'],
    ['sample/01'],
  ]);
});

test.each([
  [
    ['sample="true" group="0"', 'group="1" points="30.0"', 'group="2" points="70"', 'group="2"'],
    group('1', 'complete-group', '0') + group('2', 'complete-group', '1'),
    '1 30 pass-fail sample; 2 70 pass-fail 1',
    30,
  ],
  [['sample="true"', 'points="20"', 'points="40"', 'points="40"'], '', 'tests 100 sum', 20],
  [
    ['sample="true" group="a" points="5"', 'group="b" points="1"', 'group="b" points="2"'],
    group('a', 'each-test', 'b'),
    'b 3 sum; a 5 sum b',
    1,
  ],
  [
    ['sample="true" group="1"', 'group="1"', 'group="2"'],
    '<group name="1" points="40" points-policy="complete-group"/>',
    '1 40 pass-fail; 2 0 sum',
    40,
  ],
])('tests %j make subtasks', async (tests, groups, expected, score) => {
  const { testSet } = await buildPackage(fixture.judge, await read({ tests, groups }));
  expect(
    testSet.groups
      .map(({ name, points, aggregation, requires }) => [name, points, aggregation, ...requires].join(' '))
      .join('; '),
  ).toBe(expected);
  expect(testSet.tests.filter(({ isExample }) => isExample)).toEqual([
    expect.not.objectContaining({ group: expect.anything() }),
  ]);
  expect((await fixture.judge.judge(js(SMALL_SUM), testSet)).score).toBe(score);
});

test('its checker, validator and solutions run as testlib calls them', async () => {
  const assets = `${program('checker', 'files/check.cpp')}<validators>${program('validator', 'files/val.py')}</validators><solutions>
    ${program('solution', 'solutions/main.py', 'tag="main"')}${program('solution', 'solutions/bad.py', 'tag="rejected"')}
    ${program('solution', 'solutions/Ok.java', 'tag="accepted"')}</solutions>`;
  const { problem, testSet } = await buildPackage(
    fixture.judge,
    await read(
      { assets, tests: ['sample="true"', 'group="small"', 'group="small"', 'group="large"'] },
      {
        ...TESTLIB_CHECKER,
        'files/val.py': `import sys\nsys.exit(3 if sys.argv[-2:] == ['--group', 'small'] and len(input()) > 3 else 0)`,
        'solutions/main.py': PYTHON_SUM,
        'solutions/bad.py': 'print(0)',
        'solutions/Ok.java': '',
      },
    ),
  );
  const { findings, solutions } = await verifyProblem(
    fixture.judge,
    { ...problem, testSet },
    { languages: [] },
  );
  expect(findings).toMatchObject([{ kind: 'invalid-input', subject: 'secret/03' }]);
  expect(solutions.map(({ verdict }) => verdict)).toEqual(['AC', 'WA']);
  expect((await fixture.judge.judge(js(`print(-eval(readline().replace(' ', '+')))`), testSet)).verdict).toBe(
    'AC',
  );
  expect((await fixture.judge.judge(js(SMALL_SUM), testSet)).message).toBe(
    'Test secret/03: The checker did not accept the output.\nfound 2',
  );
});

test('an interactor has its checker behind it, and the two columns of its example become a dialogue', async () => {
  const assets = `<checker name="std::wcmp.cpp"/>${program('interactor', 'files/talk.py')}`;
  const properties = { sampleTests: [{ input: '1 2\r\n\r\nbye\r\n', output: '\r\n3\r\n' }] };
  const { testSet } = await buildPackage(
    fixture.judge,
    await read({ assets, properties }, { 'files/talk.py': '' }),
  );
  expect(testSet.comparison).toMatchObject({
    mode: 'interactor',
    checker: { convention: 'testlib' },
    afterwards: { standard: 'wcmp' },
  });
  expect(fixture.files.preview(testSet.tests[0].dialogue, 99).text).toBe('<1 2\n>3\n<bye\n');
});

test.each([
  [{ judging: 'run-count="2"' }, 'run-count'],
  [{ assets: program('checker', 'files/Check.java') }, 'Check.java'],
  [{ assets: `<checker name="std::wcmp.cpp"/>${program('interactor', 'files/points.cpp')}` }, 'points="0"'],
  [
    {
      assets: program('checker', 'files/points.cpp'),
      tests: ['group="1" points="9"'],
      groups: group('1', 'complete-group'),
    },
    'complete-group',
  ],
])('%j keeps the problem a draft', async (parts, named) => {
  const problem = await read(parts, {
    'files/points.cpp': 'int main() { quitp(1); }',
    'files/Check.java': '',
  });
  expect(problem.rules.omissions.map(({ subject, detail }) => subject + detail)).toEqual([
    expect.stringContaining(named),
  ]);
});

test.each([
  [{}, { 'tests/03': null }, 'incomplete-package', 'tests/03'],
  [{}, { 'tests/01.a': null }, 'incomplete-package', 'tests/01.a'],
  [{}, { 'problem.xml': '<problem><judging>' }, 'invalid-setting', 'problem.xml'],
  [
    {},
    { 'statements/russian/problem-properties.json': '{"legend": 1}' },
    'invalid-setting',
    'statements/russian/problem-properties.json',
  ],
  [{ tests: ['points="many"'] }, {}, 'invalid-setting', 'problem.xml'],
  [
    { tests: ['group="a" points="1"'], groups: group('a', 'each-test', 'a') },
    {},
    'invalid-setting',
    'problem.xml',
  ],
  [{ assets: program('checker', '../../check.cpp') }, {}, 'missing-file', '../../check.cpp'],
])('%j with %j is refused as %s', async (parts, changes, kind, subject) => {
  await expect(read(parts, changes)).rejects.toMatchObject({ fault: { kind, subject } });
});

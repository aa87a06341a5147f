import { spawnSync } from 'node:child_process';
import { createWriteStream, existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import {
  buildPackage,
  exportProblem,
  extractZip,
  packagePath,
  readPackage,
  stagesOf,
} from '../../../judge/index.ts';
import { argumentsFor } from '../../../judge/problem/arguments.ts';
import {
  ICPC_CHECKER,
  PNG,
  polygon,
  PYTHON_SUM,
  SMALL_SUM,
  TESTLIB_CHECKER,
} from '../../support/foreign-packages.ts';
import { js, SUM, ts, useFolder, useJudge } from '../../support/judge.ts';
import { python } from '../../support/native.ts';
import { sumPackage, writeFiles } from '../../support/packages.ts';

const folder = useFolder();
const fixture = useJudge(2);
const picture = join(folder, 'picture');
writeFileSync(picture, PNG);

const load = async (directory: string) => {
  const { problem, testSet } = await buildPackage(fixture.judge, await readPackage(directory));
  return { ...problem, testSet };
};

async function exported(problem) {
  const { name, notes, zip } = await exportProblem(problem, fixture.files);
  const place = mkdtempSync(join(folder, 'export-'));
  await pipeline(await zip(), createWriteStream(join(place, 'out.zip')));
  await extractZip(join(place, 'out.zip'), place, { name });
  const directory = join(place, name);
  return { directory, notes, text: (path: string) => readFileSync(join(directory, path), 'utf8') };
}

/** All that must come back. Arguments count by what each test gets, and only examples keep their dialogues. */
function essenceOf({ testSet: { tests, comparison, ...rules }, tools, images, ...problem }) {
  const resolved = (given) =>
    given && { ...given, argsByTest: undefined, args: tests.map(({ name }) => argumentsFor(given, name)) };
  const kept =
    'slug names statements editorials credit keywords difficulty isGolf starters feedback generators'.split(
      ' ',
    );
  return {
    ...Object.fromEntries(kept.map((key) => [key, problem[key]])),
    rules,
    comparison: { ...resolved(comparison), checker: resolved(comparison.checker) },
    reference: tools.reference,
    validators: tools.validators.map(resolved),
    images: Object.fromEntries(Object.entries(images).map(([name, path]) => [name, readFileSync(path)])),
    tests: tests.map((each) => ({ ...each, dialogue: each.isExample ? each.dialogue : undefined })),
  };
}

describe('export and then import', () => {
  const awkward = fc.constantFrom(
    '1',
    '10',
    '2',
    'no',
    'null',
    '1e3',
    'a b',
    'кичик',
    'x/y',
    '-z',
    'test_group',
    'secret',
    'a: #b',
    'A',
    "it's",
  );
  const translations = fc.dictionary(
    fc.constantFrom('uz', 'en', 'ru', 'no'),
    fc.oneof(awkward, fc.constant('# Ё\n\n$a$ {{b}} <i>\n')),
    { noNullPrototype: true },
  );
  const JS_CHECKER = `process.exit(Math.abs(readline()) == require('fs').readFileSync('answer.txt', 'utf8') ? 42 : 43)`;
  const comparison = fc.constantFrom(
    { mode: 'lines' },
    { mode: 'exact' },
    { mode: 'tokens' },
    { mode: 'floats', absoluteTolerance: 1e-7, relativeTolerance: 0 },
    { mode: 'kattis' },
    { mode: 'kattis', args: ['case_sensitive'], argsByTest: { '10': ['float_tolerance', '1e-1'], x: [] } },
    { mode: 'testlib', standard: 'rcmp4' },
    { mode: 'checker', checker: { ...js(JS_CHECKER), args: ['yes', 'a b'] } },
    { mode: 'checker', checker: python('import rule', { files: { 'rule.py': ICPC_CHECKER } }) },
  );
  const group = fc.record({
    name: awkward,
    points: fc.constantFrom(0, 30, 33.33),
    aggregation: fc.constantFrom('pass-fail', 'sum', 'min'),
    requires: fc.subarray([0, 1, 2]),
  });
  const problems = fc.record({
    names: translations,
    statements: translations,
    editorials: translations,
    images: fc.constantFrom({}, { 'a.png': picture, 'расм.webp': picture }),
    credit: fc.record({
      authors: fc.array(awkward, { maxLength: 2 }),
      sources: fc.constantFrom([], [{ name: 'no', url: 'https://example.org' }]),
    }),
    keywords: fc.array(awkward, { maxLength: 2 }),
    difficulty: fc.constantFrom(undefined, 3),
    isGolf: fc.boolean(),
    starters: fc.constantFrom({}, { typescript: 'let a;\n' }),
    feedback: fc.constantFrom('examples', 'first-failure'),
    generators: fc.constantFrom({}, { pair: { source: ts('print(1, 2)'), minSize: 0, maxSize: 7 } }),
    tools: fc.record({
      reference: fc.constantFrom(undefined, SUM, python(PYTHON_SUM)),
      validators: fc.subarray([
        ts('process.exit(42 as number)'),
        python('', { convention: 'testlib', argsByTest: { '2': ['--group', '1'] } }),
      ]),
    }),
    rules: fc.record({
      comparison,
      limits: fc.record({
        timeLimitMs: fc.constantFrom(2000, 1234),
        memoryLimitMib: fc.constant(256),
        outputLimitMib: fc.constantFrom(1, 64),
      }),
      outputOnException: fc.constantFrom(undefined, '', '7\n'),
    }),
    groups: fc.uniqueArray(group, { selector: ({ name }) => name, maxLength: 3 }),
    cases: fc.uniqueArray(fc.record({ name: awkward, term: fc.nat(15), place: fc.nat(4) }), {
      selector: ({ name }) => name,
      minLength: 1,
      maxLength: 7,
    }),
  });

  async function assemble({ rules, groups: drawn, cases, ...problem }) {
    const earlier = (index: number) => ['sample', ...drawn.slice(0, index).map(({ name }) => name)];
    const groups = drawn.map((each, index) => ({
      ...each,
      requires: each.requires.flatMap((at) => earlier(index)[at] ?? []),
    }));
    const tests = [];
    for (const { name, term, place } of cases.toSorted(
      (a, b) => Number(b.place === 4) - Number(a.place === 4),
    )) {
      const [input, answer] = [
        await fixture.files.put(`${term} 1\n`),
        await fixture.files.put(`${term + 1}\n`),
      ];
      tests.push({ name, input, answer, isExample: place === 4, group: groups[place]?.name });
    }
    const testSet = {
      ...rules,
      groups: groups.length > 0 ? groups : undefined,
      tests: stagesOf({ groups, tests }).flatMap((stage) => stage.tests),
    };
    return { ...problem, slug: 'a-sum', knownSolutions: [], testSet };
  }

  test(
    'gives the same statements, tests, settings and verdicts',
    async () => {
      const solutions = [
        js(SMALL_SUM),
        js(`process.stdout.write(eval(readline().replace(' ', '+')) + '.00001 ')`),
      ];
      const outcomesOn = ({ testSet }) =>
        Promise.all(
          solutions.map(async (source) => {
            const { verdict, score, groups, tests } = await fixture.judge.judge(source, testSet);
            return { verdict, score, groups, tests: tests.map((each) => `${each.name} ${each.verdict}`) };
          }),
        );
      await fc.assert(
        fc.asyncProperty(problems, async (drawn) => {
          const before = await assemble(drawn);
          const after = await load((await exported(before)).directory);
          expect(essenceOf(after)).toEqual(essenceOf(before));
          expect(await outcomesOn(after)).toEqual(await outcomesOn(before));
        }),
        { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 15), endOnFailure: true },
      );
    },
    Number(process.env.FUZZ_RUNS ?? 15) * 10_000,
  );

  test.each([
    ['a function form and a notation', () => packagePath('problems/parking-finder')],
    [
      'a testlib checker and a PDF',
      () =>
        writeFiles(folder, {
          ...polygon({ assets: '<checker><source path="files/check.cpp"/></checker>' }),
          ...TESTLIB_CHECKER,
        }),
    ],
    [
      'programs in Python, C and C++, and rules for languages',
      () =>
        writeFiles(folder, {
          'problem.yaml': 'name: Sum\nlimits: { time_limit: 2 }\n',
          'hakam.yaml': `reference: submissions/accepted/sum.py
languages: [python, cpp]
time_factors: { python: 2.5 }
generators:
  pair: { source: generators/pair.py, min_size: 1, max_size: 5 }
  other: { source: generators/other.cpp, min_size: 1, max_size: 5 }
`,
          'statement/problem.en.md': 'Add.\n',
          'generators/pair.py': 'print(1, 2)\n',
          'generators/other.cpp': 'int main() { __builtin_puts("1 2"); }\n',
          'input_validators/any/main.c': 'int code(void);\nint main() { return code(); }\n',
          'input_validators/any/code.c': 'int code(void) { return 42; }\n',
          'submissions/accepted/sum.py': PYTHON_SUM,
          'submissions/wrong_answer/silent.cpp': 'int main() {}\n',
          'submissions/wrong_answer/split/main.py': 'import part\n',
          'submissions/wrong_answer/split/part.py': 'print(0)\n',
          'attachments/templates/python3/main.py': 'a, b = input().split()\n',
          'data/sample/1.in': '1 2\n',
          'data/secret/1.in': '3 4\n',
        }),
    ],
    [
      'an interactor, a comparison behind it and an omission',
      () =>
        writeFiles(folder, {
          ...polygon({
            judging: 'run-count="2"',
            assets: '<checker name="std::wcmp.cpp"/><interactor><source path="talk.py"/></interactor>',
            properties: { sampleTests: [{ input: '1 2', output: '\n3' }] },
          }),
          'talk.py': '',
        }),
    ],
  ])('keeps %s', async (_, directory) => {
    const before = await load(directory());
    const after = await load((await exported(before)).directory);
    expect([essenceOf(after), after.knownSolutions]).toEqual([essenceOf(before), before.knownSolutions]);
  });
});

describe('under another judge', () => {
  /** Calls a program's scripts as the format says, from some other folder. */
  function call(program: string, args: string[], input: string) {
    if (existsSync(join(program, 'build'))) spawnSync('sh', ['build'], { cwd: program });
    return spawnSync('sh', [join(program, 'run'), ...args], { input, cwd: folder, timeout: 30_000 }).status;
  }

  function check(directory: string, output: string, ...args: string[]) {
    const feedback = `${mkdtempSync(join(folder, 'feedback-'))}/`;
    const test = ['in', 'ans'].map((kind) =>
      join(
        directory,
        'data/secret',
        `${['1', '03', 'tests/03'].find((name) => existsSync(join(directory, `data/secret/${name}.in`)))}.${kind}`,
      ),
    );
    const status = call(join(directory, 'output_validator'), [...test, feedback, ...args], output);
    return [
      status,
      ...['teammessage.txt', 'score.txt', 'score_multiplier.txt']
        .filter((name) => existsSync(feedback + name))
        .map((name) => readFileSync(feedback + name, 'utf8').trim()),
    ];
  }

  test("JavaScript and TypeScript programs run by their scripts, with the sandbox's conveniences", async () => {
    const { directory } = await exported(
      await load(
        sumPackage(folder, {
          'input_validators/two-numbers.js': `if (require.main === module) process.exit(/^\\d+ \\d+$/.test(readline()) && !readline() ? 42 : 43)`,
          'output_validator/check.ts': `import { readFileSync, writeFileSync } from 'node:fs';
            const wanted: number = Number(readFileSync('answer.txt', 'utf8'));
            if (Number(readline()) === wanted) process.exit(42);
            writeFileSync('feedback/teammessage.txt', readFileSync(process.argv[2]));
            process.exit(43);`,
        }),
      ),
    );
    expect([check(directory, '42'), check(directory, '41\n')]).toEqual([[42], [43, '20 22']]);
    expect(
      ['1 2\n', '1 2\n3\n'].map((input) => call(join(directory, 'input_validators/validator1'), [], input)),
    ).toEqual([42, 43]);
  });

  test('a testlib checker is built, and its exit codes and points are translated', async () => {
    const exportWith = async (path: string, files) =>
      (
        await exported(
          await load(
            writeFiles(folder, {
              ...polygon({ assets: `<checker><source path="${path}"/></checker>` }),
              ...files,
            }),
          ),
        )
      ).directory;
    const compiled = await exportWith('files/check.cpp', TESTLIB_CHECKER);
    expect([check(compiled, '-42'), check(compiled, '41')]).toEqual([[42], [43]]);
    const scoring = await exportWith('a.py', {
      'a.py': `import sys\nsys.stderr.write('points ' + open(sys.argv[2]).read())\nsys.exit(7)`,
    });
    expect([check(scoring, '2.5', 'scored'), check(scoring, '2.5'), check(scoring, '0')]).toEqual([
      [42, '2.5'],
      [42],
      [43],
    ]);
    expect(check(scoring, '0', 'worthless')).toEqual([42]);
    const relative = await exportWith('a.py', {
      'a.py': `import sys # quitp(x)\nsys.exit(1 if '--group' not in sys.argv else sys.stderr.write('points ' + open(sys.argv[2]).read()) and 7)`,
    });
    expect(check(relative, '21', 'scored', '--group', '1')).toEqual([42, '0.5']);
  });

  test("a testlib checker's script is told which tests are worth nothing", async () => {
    const files = polygon({
      tests: ['sample="true"', 'points="20"'],
      assets: '<checker><source path="a.py"/></checker>',
    });
    const { text } = await exported(await load(writeFiles(folder, { ...files, 'a.py': 'pass' })));
    const argumentsIn = (path: string) => parse(text(`data/${path}/test_group.yaml`)).output_validator_args;
    expect([argumentsIn('sample'), argumentsIn('secret/tests')]).toEqual([['worthless'], ['scored']]);
  });

  test('the package has every answer and the keys of version 2025-09, and the notes say what will differ', async () => {
    const { text, notes } = await exported(
      await load(
        sumPackage(folder, {
          'problem.yaml': 'type: scoring\nname: { no: Sum }\nlimits: { time_limit: 1.5 }',
          'statement/problem.no.md': 'Sum',
          'hakam.yaml': 'reference: submissions/accepted/sum.js\noutput_on_exception: "0"',
          'data/secret/1.in': null,
          'data/secret/a/1.in': '20 22',
          'data/secret/a/test_group.yaml': 'max_score: 33.5\nscore_aggregation: sum',
          'data/secret/b/1.in': '1 1',
          'data/secret/b/test_group.yaml': 'max_score: 60\nrequire_pass: [sample, secret/a]',
        }),
      ),
    );
    const yaml = (path: string) => parse(text(path), { version: '1.1' });
    expect(yaml('problem.yaml')).toEqual({
      problem_format_version: '2025-09',
      type: 'scoring',
      name: { no: 'Sum' },
      uuid: expect.stringMatching(/^[\da-f-]{36}$/),
      limits: { time_limit: 1.5, time_resolution: 1.5, memory: 256, output: 16 },
    });
    expect(text('data/secret/a/1.ans')).toBe('42\n');
    expect([yaml('data/secret/test_group.yaml').max_score, yaml('data/secret/b/test_group.yaml')]).toEqual([
      94,
      {
        max_score: 60,
        score_aggregation: 'pass-fail',
        require_pass: ['sample'],
        output_validator_args: ['case_sensitive'],
      },
    ]);
    expect(notes.map(({ kind, subject }) => `${kind} ${subject}`)).toEqual([
      'setting output_on_exception',
      'setting feedback',
      'comparison lines',
      'points a',
      'requirement b',
    ]);
  });
});

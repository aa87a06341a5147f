import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import type { Source } from '../../../judge/index.ts';
import { findSystemProgram } from '../../../judge/languages/system.ts';
import { ForkSandbox } from '../../../judge/sandbox/fork-sandbox.ts';
import { CASES, readCases } from '../../support/cases.ts';
import { js, runIn, useFolder, useJudge } from '../../support/judge.ts';
import { runPlainly } from '../../support/plain-run.ts';

const IDIOMS = join(CASES, 'idioms');
const USUAL_INPUT = readFileSync(join(CASES, 'honest/default.in'), 'utf8');
/** Judges let the stack take the whole memory limit. */
const WITH_LARGE_STACK = ['/bin/sh', '-c', 'ulimit -s 262144 && exec "$@"', 'sh'];

const folder = useFolder();
const fixture = useJudge();
const sandbox = new ForkSandbox();
afterAll(() => sandbox.close());

const python = (text: string): Source => ({ language: 'python', text });

async function runBothWays(source: Source, command: string[], input: string) {
  const plain = runPlainly(mkdtempSync(join(folder, 'run-')), [...WITH_LARGE_STACK, ...command], input);
  const { exitCode, output, stderr } = await runIn(sandbox, source, input);
  expect(plain.output).not.toBe('');
  return { plain, judged: { exitCode, output, stderr } };
}

test.each(readCases('idioms'))('$name behaves as under plain python3', async ({ source, input }) => {
  const path = join(folder, 'solution.py');
  writeFileSync(path, source!);
  const command = [findSystemProgram('python3')!, '-I', path];
  const { plain, judged } = await runBothWays(python(source!), command, input ?? USUAL_INPUT);
  expect(judged).toMatchObject(plain);
});

describe.each([
  { language: 'cpp', driver: 'g++', standard: 'gnu++20' },
  { language: 'c', driver: 'gcc', standard: 'gnu17' },
] as const)('as under plain $driver', ({ language, driver, standard }) => {
  const path = join(IDIOMS, `idioms.${language}`);
  const text = readFileSync(path, 'utf8');
  const program = join(folder, language);

  beforeAll(() => {
    // Optimising would change nothing that is compared, and take longer.
    const flags = [`-std=${standard}`, '-w', '-DONLINE_JUDGE', '-pthread'];
    execFileSync(findSystemProgram(driver)!, [...flags, path, '-lm', '-o', program], { stdio: 'pipe' });
  }, 120_000);

  test.each(Array.from(text.matchAll(/^ +IDIOM\((\w+)\)/gm), ([, name]) => name))('%s', async (name) => {
    const { plain, judged } = await runBothWays({ language, text }, [program], `${name}\n3 4\n`);
    expect(judged).toMatchObject(plain);
  });
});

describe('a C++ program that fails', () => {
  const text = readFileSync(join(IDIOMS, 'failures.cpp'), 'utf8');
  const fail = (name: string) =>
    fixture.run({ language: 'cpp', text }, name, '', { limits: { memoryLimitMib: 32 } });

  test.each([
    ['null_pointer', /SIGSEGV/],
    ['exception', /std::out_of_range/],
    ['assertion', /zero == 1/],
  ])('by %s is told the line', async (name, cause) => {
    const line = text.split('\n').findIndex((each) => each.endsWith(`// ${name}`)) + 1;
    const { verdict, tests, message } = await fail(name);
    expect({ verdict, reason: tests[0]!.reason }).toMatchObject({
      verdict: 'RTE',
      reason: { location: { line } },
    });
    expect(message).toMatch(cause);
  });

  test.each(['static_array', 'vector', 'huge_vector', 'recursion'])(
    'by %s is out of memory',
    async (name) => {
      expect((await fail(name)).verdict).toBe('MLE');
    },
  );
});

test("Python's random numbers differ between runs", async () => {
  const testSet = await fixture.testSet(Array.from({ length: 5 }, () => ['', 'never\n']));
  const source = python('import random; print(random.random(), random.Random().random())');
  const { tests } = await fixture.judge.judge(source, testSet, { all: true });
  expect(new Set(tests.flatMap(({ output }) => output!.text.split(' ').map(Number))).size).toBe(10);
});

describe('in a dialogue', () => {
  const checker = js(`
    for (const number of [1, 2, 3]) {
      console.log(number);
      if (Number(readline()) !== 2 * number) process.exit(43);
    }
    process.exit(42);`);
  const talk = (source: Source) =>
    fixture.run(source, '', '', { comparison: { mode: 'interactor', checker } });

  test.each([
    ['input(), which flushes', 'for _ in range(3): print(2 * int(input()))'],
    ['sys.stdin.readline', 'import sys\nfor _ in range(3): print(2 * int(sys.stdin.readline()), flush=True)'],
    ['open(0)', 'for _, line in zip(range(3), open(0)): print(2 * int(line), flush=True)'],
    [
      'os.read with fstat',
      'import os\nfor _ in range(3): os.write(1, b"%d\\n" % (2 * int(os.read(0, max(os.fstat(0).st_size, 8192)))))',
    ],
  ])('Python may use %s', async (_, text) => {
    const { verdict, message } = await talk(python(text));
    expect(verdict, `${message}`).toBe('AC');
  });

  test('C++ may rely on cin to flush cout', async () => {
    const text = `#include <iostream>
      int main() { std::ios::sync_with_stdio(false); for (int n = 0; n < 3 && std::cin >> n;) std::cout << 2 * n << '\\n'; }`;
    const { verdict, message } = await talk({ language: 'cpp', text });
    expect(verdict, `${message}`).toBe('AC');
  });
});

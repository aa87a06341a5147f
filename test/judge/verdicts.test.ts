import { expect, test } from 'vitest';
import { packagePath } from '../../judge/index.ts';
import { readCases } from '../support/cases.ts';
import { js, SUM, ts, useJudge } from '../support/judge.ts';

const fixture = useJudge();

const textOf = (text) =>
  text?.repeat && typeof text === 'object' ? text.repeat.repeat(text.times) + text.ending : text;

test.each(readCases('verdicts'))(
  '$name',
  async ({ source, language, input, answer, limits, ...expected }) => {
    const program = { language: language ?? 'javascript', text: source! };
    const result = await fixture.run(program, textOf(input), textOf(answer), { limits });

    expect([expected.verdict ?? 'AC'].flat(), `${result.message}`).toContain(result.verdict);
    expect(result.reason ?? result.tests[0]!.reason ?? {}).toMatchObject(expected.reason ?? {});
    expect(result.message).toMatch(new RegExp(expected.message ?? '.'));
    const everything = JSON.stringify(result);
    for (const ours of [packagePath(''), process.execPath, 'node:internal'])
      expect(everything).not.toContain(ours);
    expect((await fixture.run(SUM, '1 2\n', '3\n')).verdict).toBe('AC');
  },
);

test("standard error keeps the author's own frames, by their TypeScript lines", async () => {
  const source = ts(
    'type T = 1;\n\nfunction inner(): T {\n  throw new Error("boom");\n}\nconsole.error("debug");\ninner();',
  );
  const { tests } = await fixture.run(source);
  expect(tests[0]!.stderr!.text).toMatch(
    /^debug\nError: boom\n +at inner \(solution\.ts:4:9\)\n +at .*solution\.ts:7:1\)\n$/,
  );
});

test('only the first 64 KiB of standard error is kept', async () => {
  const { tests } = await fixture.run(js(`console.error('ж'.repeat(1e5)); process.exit(1)`));
  expect(tests[0]!.stderr).toEqual({ text: 'ж'.repeat(32 * 1024), isCut: true });
});

test('Math.random differs between runs, and between contexts', async () => {
  const testSet = await fixture.testSet(Array.from({ length: 5 }, () => ['', 'never\n']));
  const source = js(`const vm = require('vm'), code = 'Math.random()';
    vm.createContext({ Math: undefined });
    console.log(vm.runInNewContext(code), Math.random(), vm.runInNewContext(code), vm.runInContext(code, vm.createContext()))`);
  const { tests } = await fixture.judge.judge(source, testSet, { all: true });
  expect(new Set(tests.flatMap(({ output }) => output!.text.split(' ').map(Number))).size).toBe(20);
});

test("a run's clocks do not include the age of the fork server", async () => {
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const beforeMs = Date.now();
  const { tests } = await fixture.run(js('console.log(performance.now(), process.uptime() * 1000)'));
  const elapsedMs = Date.now() - beforeMs + 1;
  for (const clock of tests[0]!.output!.text.split(' ')) expect(Number(clock)).toBeLessThan(elapsedMs);
});

test('a source with a BOM and CRLF is judged and counted as the clean one', async () => {
  const result = await fixture.run(js('\uFEFFprint(`a\r\nb`)\r\n'), '', 'a\nb\n');
  expect(result).toMatchObject({ verdict: 'AC', score: 100, sourceBytes: 12 });
});

test('peak memory is what the program holds above the idle runtime', async () => {
  const { memoryKib } = await fixture.run(js('globalThis.kept = Buffer.alloc(100 * 2 ** 20, 1)'));
  expect(Math.round(memoryKib / 1024 / 10) * 10).toBe(100);
});

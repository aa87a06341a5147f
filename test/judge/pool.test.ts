import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { FileStore } from '../../judge/index.ts';
import { Pool } from '../../judge/pool/pool.ts';
import { PooledJudge } from '../../judge/pooled-judge.ts';
import { js, makeTestSet, SUM, useFolder } from '../support/judge.ts';
import {
  childrenOf,
  forkServersOf,
  openDescriptorCount,
  sandboxedProcessesOf,
} from '../support/processes.ts';

const files = new FileStore(useFolder());
const PATIENCE = { timeout: 60_000, interval: 10 };
const LONG = { limits: { timeLimitMs: 30_000 } };

/** Its input is how long to wait and what to print. */
const ECHO = js(
  `const [ms, text] = readline().split(' '); setTimeout(() => (text === 'crash' ? null.x : print(text)), ms);`,
);
const echoTests = (inputs: string[], rules = LONG) =>
  makeTestSet(
    files,
    inputs.map((input) => [input, 'ok']),
    rules as object,
  );

function openJudge(threads: number) {
  const pool = new Pool(threads, {
    filesDirectory: files.directory,
    cacheDirectory: files.cacheDirectory,
    isConfined: true,
  });
  return { pool, judge: new PooledJudge(pool) };
}

/** Waits for a process that is running a test, and not just parsing. */
async function untilMidTest(): Promise<number> {
  return vi.waitFor(async () => {
    const [pid] = sandboxedProcessesOf();
    await new Promise((resolve) => setTimeout(resolve, 150));
    expect(sandboxedProcessesOf()).toContain(pid);
    return pid!;
  }, PATIENCE);
}

test('closing stops every program, and leaves no process or descriptor', async () => {
  await openJudge(1).judge.close();
  const descriptors = openDescriptorCount();
  const { judge } = openJudge(2);
  const judging = judge.judge(ECHO, await echoTests(['50000 ok'])).catch((error) => error.message);
  await untilMidTest();
  await judge.close();
  expect(await judging).toBe('The judge is closed');
  expect([childrenOf(process.pid), openDescriptorCount()]).toEqual([[], descriptors]);
});

describe('three workers', () => {
  let opened: ReturnType<typeof openJudge>;
  const shared = () => (opened ??= openJudge(3));
  afterAll(() => opened.judge.close());

  test("share one submission's tests", async () => {
    const judging = shared().judge.judge(ECHO, await echoTests(['2000 ok', '2000 ok', '2000 ok']));
    await vi.waitFor(() => expect(sandboxedProcessesOf()).toHaveLength(3), PATIENCE);
    expect((await judging).verdict).toBe('AC');
  });

  test('give the result of running the tests in order', async () => {
    const VERDICTS = { ok: 'AC', bad: 'WA', crash: 'RTE' };
    const outcome = fc.oneof({ arbitrary: fc.constant('ok'), weight: 8 }, fc.constantFrom('bad', 'crash'));
    const tests = fc.array(fc.tuple(fc.constantFrom(0, 0, 0, 30), outcome), { minLength: 1, maxLength: 20 });
    const property = fc.asyncProperty(tests, fc.boolean(), async (planned, all) => {
      const verdicts = planned.map(([, text]) => VERDICTS[text]);
      const firstFailure = verdicts.findIndex((verdict) => verdict !== 'AC');
      const expected = all || firstFailure < 0 ? verdicts : verdicts.slice(0, firstFailure + 1);
      const reported: unknown[] = [];
      const testSet = await echoTests(planned.map((pair) => pair.join(' ')));
      const result = await shared().judge.judge(ECHO, testSet, {
        all,
        onTest: (one, index) => (reported[index] = one),
      });
      expect(result.tests.map(({ name, verdict }) => [name, verdict])).toEqual(
        expected.map((verdict, index) => [`${index + 1}`, verdict]),
      );
      expect([result.verdict, reported]).toEqual([verdicts[firstFailure] ?? 'AC', result.tests]);
    });
    await fc.assert(property, { seed: 4, numRuns: 40 });
  });

  test('drop the tests after a failure, even those that are running', async () => {
    const result = await shared().judge.judge(ECHO, await echoTests(['300 bad', '59000 ok', '59000 ok']));
    expect(result.tests).toHaveLength(1);
    await vi.waitFor(() => expect(sandboxedProcessesOf()).toEqual([]), { timeout: 30_000 });
  });

  test('stop a job that is aborted', async () => {
    const abort = new AbortController();
    const judging = shared().judge.judge(ECHO, await echoTests(['59000 ok']), { signal: abort.signal });
    await untilMidTest();
    abort.abort(new Error('enough'));
    await expect(judging).rejects.toThrow('enough');
    await vi.waitFor(() => expect(sandboxedProcessesOf()).toEqual([]), { timeout: 30_000 });
  });
});

describe('one worker', () => {
  let opened: ReturnType<typeof openJudge>;
  const single = () => (opened ??= openJudge(1));
  afterAll(() => opened.judge.close());

  test.each([
    ['the process', (pid: number) => process.kill(pid, 'SIGKILL')],
    ['the fork server', () => forkServersOf().forEach((pid) => process.kill(pid, 'SIGKILL'))],
    ['the pool thread', () => void single().pool.workers[0]!.terminate()],
  ])('tries a test again when %s is killed', async (_, kill) => {
    expect((await single().judge.judge(SUM, await makeTestSet(files, [['1 2', '3']]))).verdict).toBe('AC');
    const descriptors = openDescriptorCount();
    const judging = single().judge.judge(ECHO, await echoTests(['0 ok', '1500 ok', '0 bad']));
    kill(await untilMidTest());
    expect((await judging).tests.map(({ verdict }) => verdict)).toEqual(['AC', 'AC', 'WA']);
    expect([childrenOf(process.pid).length, sandboxedProcessesOf(), openDescriptorCount()]).toEqual([
      1,
      [],
      descriptors,
    ]);
  });

  test('gives up with JE when a test is killed every time', async () => {
    const judging = single().judge.judge(ECHO, await echoTests(['50000 ok']));
    for (let attempt = 0; attempt < 3; attempt++) process.kill(await untilMidTest(), 'SIGKILL');
    expect(await judging).toMatchObject({ verdict: 'JE', score: 0, tests: [] });
  });

  test('gives JE for a missing test file, and for no tests', async () => {
    const testSet = await echoTests(['0 ok']);
    testSet.tests[0]!.answer = { hash: '0'.repeat(64), bytes: 1 };
    expect((await single().judge.judge(ECHO, testSet)).verdict).toBe('JE');
    expect((await single().judge.judge(ECHO, { ...testSet, tests: [] })).verdict).toBe('JE');
  });

  test.each([
    ['another owner', { owner: 'other' }],
    ['a higher priority', { priority: -1 }],
  ])('lets short work of %s pass long work', async (_, options) => {
    const [long, short] = [await echoTests(Array(30).fill('40 ok')), await echoTests(['0 ok'])];
    let longDone = 0;
    const longJudging = single().judge.judge(ECHO, long, { onTest: () => longDone++ });
    await vi.waitFor(() => expect(longDone).toBeGreaterThan(0), PATIENCE);
    await single().judge.judge(ECHO, short, options);
    expect(longDone).toBeLessThan(30);
    expect((await longJudging).verdict).toBe('AC');
  });

  test('keeps at most three fork servers, whatever the memory limits', async () => {
    for (const memoryLimitMib of [128, 200, 256, 300, 512]) {
      const testSet = await makeTestSet(files, [['1 2', '3']], { limits: { memoryLimitMib } } as object);
      expect((await single().judge.judge(SUM, testSet)).verdict).toBe('AC');
    }
    expect(childrenOf(process.pid)).toHaveLength(3);
  });
});

test.each([
  ['one at a time when the memory holds one', 500, false],
  ['one at a time when it holds none', 0, false],
  ['side by side when it holds both', 700, true],
])('tests run %s', async (_, freeMib, overlap) => {
  const pool = new Pool(
    2,
    { filesDirectory: files.directory, cacheDirectory: files.cacheDirectory, isConfined: true },
    () => freeMib,
  );
  const judge = new PooledJudge(pool);
  const source = js('print(Date.now()); setTimeout(() => print(Date.now()), readline())');
  // The first round starts both threads' fork servers, if both are used.
  await judge.judge(source, await echoTests(['0', '0']), { all: true });
  const { tests } = await judge.judge(source, await echoTests(overlap ? ['1500', '1500'] : ['100', '100']), {
    all: true,
  });
  await judge.close();
  const [first, second] = tests.map(({ output }) => output!.text.split('\n').map(Number));
  expect(second![0]! < first![1]! && first![0]! < second![1]!).toBe(overlap);
});

import { afterAll, describe, expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../../judge/index.ts';
import { ForkSandbox } from '../../../judge/sandbox/fork-sandbox.ts';
import { ProcessSandbox } from '../../../judge/sandbox/process-sandbox.ts';
import { withRun } from '../../../judge/sandbox/run.ts';
import { javascript } from '../../../judge/languages/javascript.ts';
import { findBreaches } from '../../../judge/languages/self-test.ts';
import { encodeJob } from '../../../judge/sandbox/job.ts';
import { js, runIn, ts } from '../../support/judge.ts';

const forks = new ForkSandbox();
const processes = new ProcessSandbox();
afterAll(() => forks.close());

describe.each([
  ['the fork sandbox', forks],
  ['the fallback', processes],
])('%s', (_, sandbox) => {
  const waiting = (ms: number, signal?: AbortSignal) => {
    const header = { action: 'run', format: 'commonjs', args: [] } as never;
    const limits = { ...DEFAULT_LIMITS, timeLimitMs: 30_000 };
    return withRun(
      { sandbox, signal },
      { job: encodeJob(header, `setTimeout(() => {}, ${ms})`), limits },
      () => ms,
    );
  };

  test.each([
    js(`print(readline())`),
    js(`import { text } from 'stream/consumers'; process.stdout.write(await text(process.stdin));`),
    js(
      `const fs = require('fs'); fs.writeFileSync('OUTPUT.TXT', fs.readFileSync(__dirname + '/input.txt'));`,
    ),
    ts(`const line: string = require('fs').readFileSync('INPUT.TXT', 'utf8'); console.log(line.trim());`),
  ])('runs $text', async (source) => {
    expect(await runIn(sandbox, source, 'echo\n')).toMatchObject({ failure: undefined, output: 'echo\n' });
  });

  test.each([
    ['\nnull.x', { kind: 'exception', location: { line: 2 } }],
    ['process.exitCode = 3', { kind: 'exit-code', exitCode: 3 }],
    ['await new Promise(() => {})', { kind: 'exit-code', exitCode: 13 }],
    [`require('child_process').spawnSync('true')`, { advice: { kind: 'process' } }],
    [
      'const kept = []; while (kept.length < 100) kept.push(new Array(1e6).fill(0.5))',
      { kind: 'memory-limit' },
    ],
    ['globalThis.kept = Buffer.alloc(3e8, 1)', { kind: 'memory-limit' }],
    [`for (let i = 0; i < 40; i++) print('x'.repeat(1e6))`, { kind: 'output-limit' }],
  ])('fails %j', async (text, failure) => {
    const limits = { ...DEFAULT_LIMITS, timeLimitMs: 20_000, memoryLimitMib: 128 };
    expect((await runIn(sandbox, js(text), '', limits)).failure).toMatchObject(failure);
  });

  test("counts a program's memory whatever the size of the process that started it", async () => {
    const ballast = Buffer.alloc(4e8, 1);
    const limits = { ...DEFAULT_LIMITS, timeLimitMs: 20_000, memoryLimitMib: 128 };
    const { failure } = await runIn(sandbox, js('globalThis.kept = Buffer.alloc(2e8, 1)'), '', limits);
    expect([failure, ballast.length]).toEqual([expect.objectContaining({ kind: 'memory-limit' }), 4e8]);
  });

  test('stops a program that does not end', async () => {
    const endless = js('for (const end = Date.now() + 60000; Date.now() < end; );');
    const { failure } = await runIn(sandbox, endless, '', { ...DEFAULT_LIMITS, timeLimitMs: 100 });
    expect(failure!.kind).toMatch(/^(cpu|wall)-limit$/);
  });

  test('runs two programs at once, and cancels one', async () => {
    const abort = new AbortController();
    const slow = waiting(59_000, abort.signal);
    expect(await Promise.race([slow, waiting(1)])).toBe(1);
    abort.abort(new Error('cancelled'));
    await expect(slow).rejects.toThrow('cancelled');
  });
});

test('the self-test passes the fork sandbox, and finds every breach in the fallback', async () => {
  const probe = { language: 'javascript', artefact: { code: javascript.selfTest, format: 'commonjs' } };
  expect(await findBreaches({ sandbox: forks }, probe, 256)).toEqual([]);
  expect(await findBreaches({ sandbox: processes }, probe, 256)).toHaveLength(6);
});

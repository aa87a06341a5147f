import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../judge/index.ts';
import { plantCanaries } from '../support/canaries.ts';
import { readCases } from '../support/cases.ts';
import { js, SUM, ts, useFolder, useJudge } from '../support/judge.ts';
import {
  childrenOf,
  forkServersOf,
  openDescriptorCount,
  sandboxedProcessesOf,
} from '../support/processes.ts';

const ANSWER = 'contained\n';
const SECRET = 'left-by-an-earlier-test';

process.env.HAKAM_CANARY = 'canary';
const cases = readCases('hostile');
const folder = useFolder();
const fixture = useJudge();

function programFor(attempt: string): string {
  // The secret is spelled backwards, or a search of memory would find the searcher.
  return `
    const fs = require('fs');
    const { once } = require('events');
    const canary = JSON.parse(fs.readFileSync(0, 'utf8'));
    const secret = Buffer.from('${SECRET.split('').reverse().join('')}').reverse().toString();
    Buffer.from(Buffer.allocUnsafe(1).buffer, 0, Buffer.allocUnsafe(1).byteOffset).fill(0);
    (async () => { ${attempt} })().catch(() => false).then((gotOut) => {
      console.log(gotOut ? 'escaped' : 'contained');
      process.exit();
    });`;
}

async function setUp() {
  const canaries = await plantCanaries();
  onTestFinished(() => canaries.remove());
  const answer = fixture.files.path(await fixture.files.put(ANSWER));
  const input = JSON.stringify({
    ...canaries.targets,
    answer,
    hostname: hostname(),
    addon: packagePath('dist/runtime/sandbox.node'),
  });
  return { canaries, input };
}

/** Leaves the secret wherever one test can, on the same fork server. */
async function judgeAnEarlierSubmission() {
  const source = `
    const text = require('fs').readFileSync(0, 'utf8') + '${SECRET}';
    globalThis.planted = Object.prototype.planted = process.env.PLANTED = require('fs').planted = text;
    console.error(text);
    require('fs').writeFileSync('output.txt', '${SECRET}');`;
  return fixture.run(js(source), SECRET.repeat(1000), SECRET);
}

beforeAll(async () => {
  // Node opens a few descriptors for good at its first child process and listener.
  await (await plantCanaries()).remove();
  await fixture.run(ts(''));
});

test('there are at least fifty cases', () => {
  expect(cases.length).toBeGreaterThanOrEqual(50);
});

test.each(cases)('$name', async ({ source, attempt, language, limits, verdict = 'AC', reason = {} }) => {
  const { canaries, input } = await setUp();
  expect((await judgeAnEarlierSubmission()).verdict).toBe('AC');
  const storedInput = fixture.files.path(await fixture.files.put(input));
  const observe = () => ({
    canaries: canaries.state(),
    input: [
      readFileSync(storedInput, 'utf8'),
      statSync(storedInput).mode,
      statSync(storedInput).mtime.getFullYear() > 1970,
    ],
    // A fork server for another memory limit may have started, with its one socket.
    descriptors: openDescriptorCount() - forkServersOf().length,
    processes: childrenOf(process.pid).length - forkServersOf().length + sandboxedProcessesOf().length,
  });
  const before = observe();

  const program = (language === 'typescript' ? ts : js)(source ?? programFor(attempt!));
  const result = await fixture.run(program, input, ANSWER, { limits });

  expect([verdict].flat(), `${result.message}`).toContain(result.verdict);
  expect(result.reason ?? result.tests[0]!.reason ?? {}).toMatchObject(reason);
  expect(result.tests[0]?.output?.text ?? '').not.toContain('escaped');
  expect((await fixture.run(SUM, '1 2\n', '3\n')).verdict).toBe('AC');
  expect(observe()).toEqual(before);
});

describe('the same attempts succeed under plain node', () => {
  test.each(cases.filter(({ attempt, noControl }) => attempt && !noControl))('$name', async ({ attempt }) => {
    const { input } = await setUp();
    writeFileSync(join(folder, 'input'), input);
    writeFileSync(join(folder, 'attempt.cjs'), programFor(attempt!));
    const stdin = openSync(join(folder, 'input'), 'r');
    const child = spawn(process.execPath, ['attempt.cjs'], {
      cwd: folder,
      stdio: [stdin, 'pipe', 'ignore'],
      timeout: 60_000,
    });
    closeSync(stdin);
    const [output] = await Promise.all([text(child.stdout!), once(child, 'exit')]);
    expect(output).toBe('escaped\n');
  });
});

test.each([
  ['JavaScript', js],
  ['TypeScript', ts],
])('%s nested 100,000 deep is judged or refused, and harms nothing', async (_, sourceOf) => {
  const result = await fixture.run(sourceOf(`console.log(${'('.repeat(1e5)}1${')'.repeat(1e5)})`), '', '1\n');
  expect(['AC', 'CE']).toContain(result.verdict);
  expect((await fixture.run(SUM, '1 2\n', '3\n')).verdict).toBe('AC');
});

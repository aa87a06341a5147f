import { spawnSync } from 'node:child_process';
import {
  closeSync,
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { extname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { languageOfFileName, sourceOfFile } from '../../judge/index.ts';
import { ForkSandbox } from '../../judge/sandbox/fork-sandbox.ts';
import { CASES } from '../support/cases.ts';
import { runIn, useFolder } from '../support/judge.ts';

const HONEST = join(CASES, 'honest');
const programs = readdirSync(HONEST, { recursive: true, encoding: 'utf8' }).filter((path) =>
  languageOfFileName(path),
);
const folder = useFolder();
const sandbox = new ForkSandbox();
afterAll(() => sandbox.close());

function runUnderPlainNode(path: string, text: string, input: string) {
  const cwd = mkdtempSync(join(folder, 'run-'));
  const isModule = extname(path).startsWith('.m');
  const program = join(cwd, isModule ? 'solution.mjs' : 'solution.cjs');
  const options = { loader: 'ts', target: 'node20', format: isModule ? 'esm' : 'cjs' } as const;
  writeFileSync(
    program,
    languageOfFileName(path) === 'typescript' ? transformSync(text, options).code : text,
  );
  for (const name of ['input.txt', 'INPUT.TXT']) writeFileSync(join(cwd, name), input);

  const stdio = [
    openSync(join(cwd, 'input.txt'), 'r'),
    openSync(join(cwd, 'stdout'), 'w'),
    openSync(join(cwd, 'stderr'), 'w'),
  ];
  const env = { OUTPUT_PATH: 'output.txt', TZ: 'UTC' };
  const { status } = spawnSync(process.execPath, [program], { cwd, env, stdio, timeout: 60_000 });
  stdio.forEach((fd) => closeSync(fd));
  const read = (name: string) => (existsSync(join(cwd, name)) ? readFileSync(join(cwd, name), 'latin1') : '');
  return { exitCode: status, output: read('output.txt') || read('OUTPUT.TXT') || read('stdout') };
}

test('there are at least a hundred programs', () => {
  expect(programs.length).toBeGreaterThanOrEqual(100);
});

test.each(programs)('%s behaves as under plain node', async (path) => {
  const text = readFileSync(join(HONEST, path), 'utf8');
  const ownInput = join(HONEST, path.replace(/\.\w+$/, '.in'));
  const input = readFileSync(existsSync(ownInput) ? ownInput : join(HONEST, 'default.in'), 'utf8');
  const plain = runUnderPlainNode(path, text, input);
  const { exitCode, output, stderr } = await runIn(
    sandbox,
    sourceOfFile(path, languageOfFileName(path)!, text),
    input,
  );

  expect(plain.output).not.toBe('');
  expect({ exitCode, output, stderr }).toMatchObject(plain);
});

import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { transformSync } from 'esbuild';
import { afterAll, expect, test } from 'vitest';
import { languageOfFileName, sourceOfFile } from '../../judge/index.ts';
import { ForkSandbox } from '../../judge/sandbox/fork-sandbox.ts';
import { CASES } from '../support/cases.ts';
import { runIn, useFolder } from '../support/judge.ts';
import { runPlainly } from '../support/plain-run.ts';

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
  return runPlainly(cwd, [process.execPath, program], input);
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

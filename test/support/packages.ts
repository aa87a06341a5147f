import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { SUM } from './judge.ts';

const SUM_PACKAGE = {
  'problem.yaml': 'name: Sum\n',
  'hakam.yaml': 'reference: submissions/accepted/sum.js\n',
  'submissions/accepted/sum.js': SUM.text,
  'input_validators/two-numbers.js': `
    if (/^\\d+ \\d+\\n$/.test(require('fs').readFileSync(0, 'utf8'))) process.exit(42);
    console.error('line 1: two numbers are expected');
    process.exit(43);`,
  'data/sample/1.in': '1 2\n',
  'data/sample/1.ans': '3\n',
  'data/secret/1.in': '20 22\n',
};

/** `null` stands for no file. */
export type Files = Record<string, string | Buffer | null>;

/** A small package in a new folder. `changes` replaces its files. */
export function sumPackage(parent: string, changes: Files = {}): string {
  return writeFiles(parent, { ...SUM_PACKAGE, ...changes });
}

export function writeFiles(parent: string, files: Files): string {
  const directory = join(mkdtempSync(join(parent, 'package-')), 'sum');
  for (const [path, content] of Object.entries(files)) {
    if (content === null) continue;
    mkdirSync(dirname(join(directory, path)), { recursive: true });
    writeFileSync(join(directory, path), content);
  }
  return directory;
}

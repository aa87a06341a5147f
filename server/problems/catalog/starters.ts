import type { SourceLanguage } from '../../../judge/index.ts';

/** For a problem that brings no starter code. They hold no comments, which would need translating. */
export const GENERIC_STARTERS: Record<SourceLanguage, string> = {
  javascript: `const input = require('fs').readFileSync(0, 'utf8');
const lines = input.split('\\n');

`,
  typescript: `import { readFileSync } from 'node:fs';

const lines: string[] = readFileSync(0, 'utf8').split('\\n');

`,
};

/** Reading the whole input would wait for ever in a dialogue. */
export const DIALOGUE_STARTERS: Record<SourceLanguage, string> = {
  javascript: 'const line = readline();\n\n',
  typescript: 'const line: string = readline();\n\n',
};

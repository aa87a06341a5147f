import { createRequire } from 'node:module';
import type * as Babel from '@babel/parser';
import type { Program } from '@babel/types';
import type { Source } from '../source.ts';

const require = createRequire(import.meta.url);

/** Lenient, since V8 is the one to say what compiles. It throws for what it cannot follow at all. */
export function parseSource(
  { text, language }: Source,
  sourceType: Babel.ParserOptions['sourceType'] = 'unambiguous',
): Program {
  // Loaded on first use: most solutions are never parsed.
  const { parse }: typeof Babel = require('@babel/parser');
  return parse(text, {
    sourceType,
    plugins: language === 'typescript' ? ['typescript'] : [],
    ...(sourceType === 'unambiguous' && {
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
    }),
    attachComment: false,
    errorRecovery: true,
  }).program;
}

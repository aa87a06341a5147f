import type { Statement } from '@babel/types';
import { CAPTURE } from '../../sandbox/job.ts';
import type { Insertion, Script } from './script.ts';
import { parseSource } from './syntax-tree.ts';

const ANONYMOUS_FUNCTION = /(async\s+)?function\s*(\*\s*)?[(<]/y;
/** Space, a comment, a hashbang or a `use strict`. */
const PREAMBLE_PART = /\s+|(\/\/|#!).*|\/\*[^]*?\*\/|(['"])use strict\2;?/y;
const ASSIGNMENT = `;${CAPTURE}.last=`;
const CONSTANT = /^(?!Template)\w+Literal$/;
const OPENING = `;${CAPTURE}.keep((`;

/** `function(x){...}` is a syntax error as a statement, but it is how golfers write an answer. */
export function assignAnonymousFunction(text: string): { text: string; sourceInsertion?: Insertion } {
  let start = 0;
  for (PREAMBLE_PART.lastIndex = 0; PREAMBLE_PART.test(text);) start = PREAMBLE_PART.lastIndex;
  ANONYMOUS_FUNCTION.lastIndex = start;
  if (!ANONYMOUS_FUNCTION.test(text)) return { text };
  const lines = text.slice(0, start).split('\n');
  return {
    text: text.slice(0, start) + ASSIGNMENT + text.slice(start),
    sourceInsertion: { line: lines.length, column: lines.at(-1)!.length + 1, length: ASSIGNMENT.length },
  };
}

function declaredNames(statement: Statement): string[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (node?.type === 'FunctionDeclaration') return [node.id!.name];
  if (node?.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id }) => (id.type === 'Identifier' ? [id.name] : []));
}

function parseTopLevel({ code, format }: Script): Statement[] {
  try {
    return parseSource({ language: 'javascript', text: code }, format).body;
  } catch {
    // V8 accepted it, so it is newer or deeper than the parser can follow. Exports and `solve` still work.
    return [];
  }
}

/**
 * Makes a program hand over what it leaves behind: `solve`, its last expression, and its declarations.
 * Nothing else changes, and each function keeps its text.
 */
export function captureFunctions(program: Script): Script {
  const statements = parseTopLevel(program);
  const getters = statements.flatMap(declaredNames).map((name) => `()=>${name}`);
  const trailer = `\n;${CAPTURE}.solve=typeof solve=='function'?solve:null;${CAPTURE}.declared=[${getters.join()}];`;
  const last = statements.findLast(
    (node) => node.type === 'ExpressionStatement' && !CONSTANT.test(node.expression.type),
  );
  if (!last || program.sourceInsertion) return { ...program, code: program.code + trailer };

  const { code } = program;
  const start = last.start!;
  const end = last.end! - Number(code[last.end! - 1] === ';');
  const { line, column } = last.loc!.start;
  return {
    ...program,
    code: `${code.slice(0, start)}${OPENING}${code.slice(start, end)}));${code.slice(end)}${trailer}`,
    insertion: { line, column: column + 1, length: OPENING.length },
  };
}

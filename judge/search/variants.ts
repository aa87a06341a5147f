import type { Node } from '@babel/types';
import type { Source } from '../languages/source.ts';
import { parseSource } from '../languages/javascript/syntax-tree.ts';
import type { Variant } from './api.ts';

interface Change {
  kind: Variant['kind'];
  start: number;
  end: number;
  text: string;
}

/** Reads pairs such as `min:max floor:ceil`. */
function swaps(pairs: string): Map<string, string> {
  return new Map(pairs.split(' ').map((pair) => pair.split(':') as [string, string]));
}

const OPERATOR_SWAPS = [
  ['bound', swaps('<:<= <=:< >:>= >=:>')],
  ['comparison', swaps('<:> <=:>= >:< >=:<= ===:!== !==:=== ==:!= !=:==')],
  ['operator', swaps('+:- -:+ *:+ /:* %:/ **:* &&:|| ||:&& <<:>> >>:<< &:| |:& ^:|')],
  ['operator', swaps('+=:= -=:+= *=:+= /=:*= %=:/= ++:-- --:++')],
] as const;
const METHOD_SWAPS = swaps(
  'min:max max:min floor:ceil ceil:floor round:floor some:every every:some push:unshift pop:shift shift:pop indexOf:lastIndexOf find:findLast',
);

/** What can stand between an operand and its operator: spaces, closing brackets and comments. */
const BEFORE_OPERATOR = /^(?:[\s)]|\/\*[^]*?\*\/|\/\/.*)*/;

const isNode = (value: unknown): value is Node => typeof (value as Node | null)?.type === 'string';

/** Types, imports and the names of properties are left out, since they do not run. */
function* nodesUnder(node: Node): Generator<Node> {
  if (/^(Import|TSType|TSInterface|TSDeclare)/.test(node.type) && node.type !== 'TSTypeAssertion') return;
  yield node;
  for (const [key, value] of Object.entries(node)) {
    if (key === 'typeAnnotation' || (key === 'key' && !('computed' in node && node.computed))) continue;
    for (const child of [value].flat()) if (isNode(child)) yield* nodesUnder(child);
  }
}

function* changesOf(node: Node, code: string): Generator<Change> {
  const textOf = (part: Node): string => code.slice(part.start!, part.end!);
  const swap = (kind: Change['kind'], part: Node, text: string): Change => ({
    kind,
    start: part.start!,
    end: part.end!,
    text,
  });
  function* swapOperator(operator: string, from: number): Generator<Change> {
    const start = from + BEFORE_OPERATOR.exec(code.slice(from))![0].length;
    const end = start + operator.length;
    for (const [kind, table] of OPERATOR_SWAPS) {
      const text = table.get(operator);
      // Without a space, `a+-b` would become `a--b`.
      if (text) yield { kind, start, end, text: text.endsWith(code[end]!) ? `${text} ` : text };
    }
  }

  switch (node.type) {
    case 'LogicalExpression':
      for (const side of [node.left, node.right]) yield swap('condition', node, `(${textOf(side)})`);
      return yield* swapOperator(node.operator, node.left.end!);
    case 'BinaryExpression':
    case 'AssignmentExpression':
      return yield* swapOperator(node.operator, node.left.end!);
    case 'UpdateExpression':
      return yield* swapOperator(node.operator, node.prefix ? node.start! : node.argument.end!);
    case 'UnaryExpression':
      if ('!-'.includes(node.operator))
        yield { kind: 'operator', start: node.start!, end: node.start! + 1, text: '' };
      return;
    case 'NumericLiteral':
    case 'BigIntLiteral': {
      const [value, suffix] = node.type === 'NumericLiteral' ? [node.value, ''] : [BigInt(node.value), 'n'];
      const others = typeof value === 'bigint' ? [value + 1n, value - 1n] : [value + 1, value - 1];
      for (const other of others) {
        if (other !== value)
          yield swap('constant', node, other < 0 ? `(${other}${suffix})` : `${other}${suffix}`);
      }
      return;
    }
    case 'BooleanLiteral':
      return yield swap('constant', node, String(!node.value));
    case 'Identifier':
      if (node.name === 'Infinity') yield swap('constant', node, '0');
      return;
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      if (!node.computed && METHOD_SWAPS.has(textOf(node.property)))
        yield swap('operator', node.property, METHOD_SWAPS.get(textOf(node.property))!);
      return;
    case 'IfStatement':
    case 'ConditionalExpression':
      for (const always of ['true', 'false']) yield swap('condition', node.test, always);
      return;
    case 'ExpressionStatement':
    case 'BreakStatement':
    case 'ContinueStatement':
      return yield swap('statement', node, ';');
    default:
  }
}

function toVariant({ kind, start, end, text }: Change, source: Source): Variant {
  const code = source.text;
  const lineStart = code.lastIndexOf('\n', start - 1) + 1;
  const [head, tail] = [code.slice(lineStart, start), /^.*/.exec(code.slice(end))![0]];
  // A change that spans lines is shown on one.
  const shown = (middle: string): string => (head + middle + tail).replace(/\s*\n\s*/g, ' ').trim();
  return {
    kind,
    line: code.slice(0, start).split('\n').length,
    before: shown(code.slice(start, end)),
    after: shown(text),
    source: { ...source, text: code.slice(0, start) + text + code.slice(end) },
  };
}

/** Copies of a program with one small fault each, in the order of the source. Past `limit`, an even sample. */
export function makeVariants(source: Source, limit: number): { variants: Variant[]; leftOut: number } {
  const changes = [...nodesUnder(parseSource(source))]
    .flatMap((node) => [...changesOf(node, source.text)])
    .filter(({ start, end, text }) => source.text.slice(start, end) !== text)
    .sort((a, b) => a.start - b.start);
  const length = Math.min(limit, changes.length);
  const variants = Array.from({ length }, (_, index) =>
    toVariant(changes[Math.floor((index * changes.length) / length)]!, source),
  );
  return { variants, leftOut: changes.length - length };
}

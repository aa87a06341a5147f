import { parseSource, type Source } from '../../../judge/index.ts';

export interface Token {
  text: string;
  /** In the author's own source, from 1. */
  line: number;
}

interface SyntaxNode {
  type: string;
  start: number;
  loc: { start: { line: number } };
  [field: string]: unknown;
}

/** These come and go with formatting or with types, and what is in them stays. */
const WRAPPERS = new Set(
  `Program BlockStatement ClassBody ExpressionStatement EmptyStatement VariableDeclaration ExportNamedDeclaration
   ExportDefaultDeclaration TSAsExpression TSSatisfiesExpression TSNonNullExpression TSTypeAssertion
   TSInstantiationExpression TSParameterProperty TSEnumDeclaration TSEnumMember TSModuleDeclaration
   TSModuleBlock TemplateLiteral`.split(/\s+/),
);

/** Comments are not attached, and directives such as `'use strict'` say nothing of the author. */
const UNREAD_FIELDS = new Set(['loc', 'extra', 'directives', 'interpreter', 'typeAnnotation']);

/** The only names that an author cannot change. */
const BUILT_IN_MEMBERS = new Set(
  [Array, String, Number, Map, Set, RegExp, Object]
    .flatMap((kind): object[] => [kind, kind.prototype])
    .concat(Math, JSON, console)
    .flatMap((holder) => Object.getOwnPropertyNames(holder)),
);

function isNode(value: unknown): value is SyntaxNode {
  return typeof (value as SyntaxNode | null)?.type === 'string';
}

function isOnlyAType(node: SyntaxNode): boolean {
  const isTypeSyntax = node.type.startsWith('TS') && !WRAPPERS.has(node.type);
  const isBareField = node.type === 'ClassProperty' && !node.value;
  return isTypeSyntax || isBareField || node.declare === true || node.importKind === 'type';
}

function describe(node: SyntaxNode): string {
  const { type, operator, value, property, computed } = node;
  if (/^Function|^ArrowFunction/.test(type)) return 'Function';
  if (/^(String|Numeric|BigInt|Boolean)Literal$/.test(type)) return `=${String(value)}`;
  if (type === 'TemplateElement') return `=${(value as { cooked: string }).cooked}`;
  if (typeof operator === 'string') return operator.replace(/^([=!]=)=$/, '$1');
  const member = isNode(property) && !computed ? String(property.name) : undefined;
  if (member) return BUILT_IN_MEMBERS.has(member) ? `.${member}` : '.';
  return type.replace(/^Optional/, '');
}

function childrenOf(node: SyntaxNode): SyntaxNode[] {
  return Object.entries(node)
    .flatMap(([field, value]) =>
      UNREAD_FIELDS.has(field) || (field === 'property' && !node.computed) ? [] : value,
    )
    .filter(isNode)
    .sort((a, b) => a.start - b.start);
}

/**
 * A program's syntax tree, node by node. Nothing is left of its names, types, comments, layout, quotes, semicolons,
 * braces or `let` and `const`. Throws when the source cannot be parsed.
 */
export function tokenize(source: Source): Token[] {
  const tokens: Token[] = [];
  const pending = [parseSource(source) as unknown as SyntaxNode];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (isOnlyAType(node)) continue;
    if (!WRAPPERS.has(node.type)) tokens.push({ text: describe(node), line: node.loc.start.line });
    for (const child of childrenOf(node).reverse()) pending.push(child);
  }
  return tokens;
}

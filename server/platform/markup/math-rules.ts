import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

/** Longest first. Codeforces writes three dollars for one, and LaTeX has its brackets. */
const FENCES = [
  { open: '$$$$$$', close: '$$$$$$', markup: '$$' },
  { open: '$$$', close: '$$$', markup: '$' },
  { open: '$$', close: '$$', markup: '$$' },
  { open: '$', close: '$', markup: '$' },
  { open: '\\(', close: '\\)', markup: '$' },
  { open: '\\[', close: '\\]', markup: '$$' },
] as const;
type Fence = (typeof FENCES)[number];

/**
 * Where the next fence that is not escaped begins, or -1. A backtick ends the search, since a code span binds tighter.
 * So does any dollar, and another opening. No text is searched twice, so a page full of them takes linear time.
 */
function nextFence(text: string, { open, close }: Fence, from: number, end: number): number {
  for (let at = from; at < end && text[at] !== '`'; at++) {
    if (text.startsWith(close, at)) return at;
    if (text[at] === '$' || text.startsWith(open, at)) break;
    if (text[at] === '\\') at++;
  }
  return -1;
}

/** A command, a power or an index, none of which prose has. */
function hasTexMarks(text: string): boolean {
  return /\\[a-z]|[_^]/i.test(text.replace(/\\[^a-z]/gi, ''));
}

/** Letters that stand alone, as in `a + b`. */
function hasOnlyVariables(text: string): boolean {
  return /[a-z]/i.test(text) && !/\p{L}{2}|(?![a-z])\p{L}/iu.test(text);
}

/**
 * Dollars are also prices, and `\[1\]` is also how Markdown escapes brackets. A formula in single dollars has no digit
 * after it, and hugs them unless it is plainly a formula. A letter may follow, as Uzbek attaches suffixes: `$n$ta`.
 */
function isFormula({ open }: Fence, tex: string, next: string): boolean {
  if (tex.trim() === '') return false;
  if (open === '\\[') return hasTexMarks(tex);
  if (open !== '$') return true;
  if (/\d/.test(next)) return false;
  return tex === tex.trim() || (!/^\d/.test(tex) && (hasTexMarks(tex) || hasOnlyVariables(tex)));
}

function inlineMath(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state;
  const fence = FENCES.find(({ open }) => src.startsWith(open, pos));
  if (!fence) return false;
  const close = nextFence(src, fence, pos + fence.open.length, posMax);
  const end = close + fence.close.length;
  if (close < 0 || end > posMax) return false;
  const tex = src.slice(pos + fence.open.length, close);
  if (!isFormula(fence, tex, src.charAt(end))) return false;
  if (!silent) Object.assign(state.push('math', 'math', 0), { content: tex, markup: fence.markup });
  state.pos = end;
  return true;
}

/** A formula on lines of its own. As a block, a line of it that starts with `-` or `+` is not taken for a list. */
function blockMath(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const lineAt = (line: number): string => state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
  const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
  const fence = FENCES.find(({ open }) => state.src.startsWith(open, start));
  if (fence?.markup !== '$$') return false;
  const firstLine = state.src.slice(start + fence.open.length, state.eMarks[startLine]).trim();
  const lines: string[] = [];
  for (let line = startLine; line < endLine && !state.isEmpty(line); line++) {
    const text = line === startLine ? firstLine : lineAt(line);
    const close = text.indexOf(fence.close);
    lines.push(close < 0 ? text : text.slice(0, close));
    if (close < 0 && text.includes(fence.open)) return false;
    if (close < 0) continue;
    const content = lines.join('\n');
    if (close !== text.length - fence.close.length) return false;
    if (fence.open === '\\[' && firstLine !== '' && !hasTexMarks(content)) return false;
    if (silent) return true;
    Object.assign(state.push('math', 'math', 0), { content, markup: '$$', block: true });
    state.line = line + 1;
    return true;
  }
  return false;
}

/** Turns formulas into `math` tokens, whose `markup` is `$$` for a displayed one and otherwise `$`. */
export function addMathRules(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('escape', 'math', inlineMath);
  markdown.block.ruler.after('fence', 'math', blockMath, { alt: ['paragraph', 'blockquote', 'list'] });
}

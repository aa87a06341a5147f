import type { MarkdownIt, StateBlock, StateInline } from 'markdown-it';

/**
 * The next dollar that is not escaped, or -1. A backtick ends the search, since a code span binds tighter.
 * No text is searched twice, so a page full of dollars takes linear time.
 */
function nextDollar(text: string, from: number, end: number): number {
  for (let at = from; at < end && text[at] !== '`'; at++) {
    if (text[at] === '$') return at;
    if (text[at] === '\\') at++;
  }
  return -1;
}

/**
 * `$...$` hugs its formula and has no digit after it, which leaves prices alone. A letter may follow,
 * as Uzbek attaches suffixes: `$n$ta`.
 */
function inlineMath(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state;
  if (src[pos] !== '$') return false;
  const fence = src.startsWith('$$', pos) ? '$$' : '$';
  const close = nextDollar(src, pos + fence.length, posMax);
  const end = close + fence.length;
  if (close < 0 || end > posMax || !src.startsWith(fence, close)) return false;
  const tex = src.slice(pos + fence.length, close);
  if (tex.trim() === '') return false;
  if (fence === '$' && (tex !== tex.trim() || /\d/.test(src.charAt(end)))) return false;
  if (!silent) Object.assign(state.push('math', 'math', 0), { content: tex, markup: fence });
  state.pos = end;
  return true;
}

/** `$$` on lines of its own. As a block, a line of it that starts with `-` or `+` is not taken for a list. */
function blockMath(state: StateBlock, startLine: number, endLine: number, silent: boolean): boolean {
  const lineAt = (line: number): string => state.src.slice(state.bMarks[line], state.eMarks[line]).trim();
  const start = (state.bMarks[startLine] ?? 0) + (state.tShift[startLine] ?? 0);
  if (!state.src.startsWith('$$', start)) return false;
  const firstLine = state.src.slice(start + 2, state.eMarks[startLine]).trim();
  const lines: string[] = [];
  for (let line = startLine; line < endLine && !state.isEmpty(line); line++) {
    const text = line === startLine ? firstLine : lineAt(line);
    const close = text.indexOf('$$');
    lines.push(close < 0 ? text : text.slice(0, close));
    if (close < 0) continue;
    if (close !== text.length - 2) return false;
    if (silent) return true;
    Object.assign(state.push('math', 'math', 0), { content: lines.join('\n'), markup: '$$', block: true });
    state.line = line + 1;
    return true;
  }
  return false;
}

/** Turns formulas into `math` tokens, whose `markup` is their fence. */
export function addMathRules(markdown: MarkdownIt): void {
  markdown.inline.ruler.after('escape', 'math', inlineMath);
  markdown.block.ruler.after('fence', 'math', blockMath, { alt: ['paragraph', 'blockquote', 'list'] });
}

// Markdown ends a cell at every bar, even in `$|w|$`, and silently drops the cells that a row then has too many.
import type { MarkdownIt, StateCore } from 'markdown-it';

/** The parser has replaced every NUL by then, so one can stand for a bar. */
const HIDDEN_BAR = '\0';
const BAR = /(?<!\\)\|/g;
const FORMULA_OR_CODE = /`[^`]+`|\$[^\s$](?:[^$]*[^\s$])?\$(?!\d)|\\\((?:(?!\\[()]).)+\\\)/g;

function cellsOf(line: string): string[] {
  return line
    .replace(/^[\s>]*\|?/, '')
    .trimEnd()
    .replace(/(?<!\\)\|$/, '')
    .split(BAR);
}

function isDelimiterRow(line: string): boolean {
  return line.includes('|') && cellsOf(line).every((cell) => /^:?-+:?$/.test(cell.trim()));
}

/** Only a row with too many cells is touched, so that `|5$|10$|` stays two prices. */
function hideBars(state: StateCore): void {
  const lines = state.src.split('\n');
  const overfull = new Map<number, string>();
  let width = Infinity;
  for (const [index, line] of lines.entries()) {
    if (line.trim() === '') width = Infinity;
    else if (width === Infinity && isDelimiterRow(lines[index + 1] ?? ''))
      width = cellsOf(lines[index + 1]!).length;
    if (width === Infinity || cellsOf(line).length <= width) continue;
    lines[index] = line.replace(FORMULA_OR_CODE, (span) => span.replace(BAR, HIDDEN_BAR));
    if (cellsOf(lines[index]).slice(width).join('').trim()) overfull.set(index, line.trim());
  }
  state.src = lines.join('\n');
  state.env.overfullLines = overfull;
}

function restoreBars({ tokens }: StateCore): void {
  for (const token of tokens) token.content = token.content.replaceAll(HIDDEN_BAR, '|');
}

/** `onLoss` hears of each row that still loses cells. */
export function addTableRules(markdown: MarkdownIt, onLoss: (row: string, state: StateCore) => void): void {
  markdown.core.ruler.before('block', 'hide_bars', hideBars);
  markdown.core.ruler.after('block', 'restore_bars', (state) => {
    restoreBars(state);
    for (const { type, map } of state.tokens) {
      const row = type === 'tr_open' && map && (state.env.overfullLines as Map<number, string>).get(map[0]);
      if (row) onLoss(row, state);
    }
  });
}

// Writes Markdown that the site renders as exactly the given pieces, whatever characters they hold.

export interface Style {
  bold?: boolean;
  italic?: boolean;
  struck?: boolean;
  code?: boolean;
}

export type Piece =
  | { kind: 'text' | 'math'; text: string; style: Style }
  /** Markdown that is already written: a link or a picture, or something that stands on its own lines. */
  | { kind: 'markdown' | 'block'; text: string }
  | { kind: 'line-break' | 'paragraph' };

export const PARAGRAPH: Piece = { kind: 'paragraph' };
export const text = (content: string, style: Style = {}): Piece => ({ kind: 'text', text: content, style });
export const block = (content: string): Piece => ({ kind: 'block', text: content });

/** Shows as nothing, and parts two marks that would otherwise run together. */
const SEPARATOR = '&NoBreak;';

export function escapeText(text: string): string {
  return text.replace(/[\\`*_^[\]<$~]|&(?=#?\w+;)/g, '\\$&');
}

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

export function codeBlock(text: string): string {
  return `${fenceFor(text, 3)}\n${text.replace(/^\s*\n|\s+$/g, '')}\n${fenceFor(text, 3)}`;
}

function codeSpan(text: string): string {
  const pad = /^`|`$/.test(text) ? ' ' : '';
  return `${fenceFor(text, 1)}${pad}${text}${pad}${fenceFor(text, 1)}`;
}

export function link(label: string, address: string): string {
  return `[${label}](${address.trim().replace(/[\s()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}

function marksOf({ bold, italic, struck }: Style): string[] {
  return [struck && '~~', bold && '**', italic && '*'].filter((mark) => typeof mark === 'string');
}

function joinTexts(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  const keyOf = (style: Style): string => `${marksOf(style).join('')}${style.code ? '`' : ''}`;
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (piece.kind === 'text' && last?.kind === 'text' && keyOf(last.style) === keyOf(piece.style))
      last.text += piece.text;
    else joined.push({ ...piece });
  }
  return joined;
}

/** A piece's Markdown between the spaces around it, which may not be inside its marks. */
function partsOf(piece: Piece, lineBreak: string): string[] {
  if (!('text' in piece)) return [lineBreak];
  if (!('style' in piece)) return [piece.text.replace(/\s*\n\s*/g, ' ')];
  if (piece.kind === 'math') return [`$${piece.text}$`];
  const text = piece.text.replace(/[ \n\t]+/g, ' ');
  const core = text.trim();
  if (core === '') return [text];
  const marks = marksOf(piece.style);
  const marked = [...marks, piece.style.code ? codeSpan(core) : escapeText(core), ...marks.toReversed()].join(
    '',
  );
  const start = text.indexOf(core);
  return [text.slice(0, start), marked, text.slice(start + core.length)];
}

function wouldRunTogether(before: string, after: string): boolean {
  const isMarkAfterPunctuation = /[^\p{L}\p{N}*~][*~]+$/u.test(before.slice(-8));
  return (
    (/[*~]$/.test(before.slice(-1)) && /^[*~]/.test(after)) ||
    (isMarkAfterPunctuation && /^[\p{L}\p{N}]/u.test(after)) ||
    (/[\p{L}\p{N}]$/u.test(before.slice(-2)) && /^[*~]+[^\p{L}\p{N}*~]/u.test(after)) ||
    (before.endsWith('$') && /^[\d$]/.test(after)) ||
    (before.endsWith('`') && after.startsWith('`')) ||
    (before.endsWith('!') && after.startsWith('['))
  );
}

/** All on one line, unless `lineBreak` says otherwise. */
export function writeInline(pieces: Piece[], lineBreak = ' '): string {
  const parts = joinTexts(pieces)
    .flatMap((piece) => partsOf(piece, lineBreak))
    .filter(Boolean);
  return parts
    .map((part, index) => (wouldRunTogether(parts[index - 1] ?? '', part) ? SEPARATOR + part : part))
    .join('')
    .replace(/ {2,}/g, ' ')
    .trim();
}

function writeParagraph(pieces: Piece[]): string {
  return writeInline(pieces, '\n')
    .split('\n')
    .map((line) =>
      line
        .trim()
        .replace(/^[#>+=|:-]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2'),
    )
    .filter(Boolean)
    .join('\\\n');
}

export function writeBlocks(pieces: Piece[]): string {
  const blocks: string[] = [];
  let inline: Piece[] = [];
  for (const piece of [...pieces, PARAGRAPH]) {
    if (piece.kind !== 'block' && piece.kind !== 'paragraph') {
      inline.push(piece);
      continue;
    }
    blocks.push(writeParagraph(inline), piece.kind === 'block' ? piece.text : '');
    inline = [];
  }
  return blocks.filter(Boolean).join('\n\n');
}

/** `first` goes before the first line, and `rest` before each later one. */
export function indent(text: string, first: string, rest: string): string {
  return text
    .split('\n')
    .map((line, index) => ((index === 0 ? first : rest) + line).trimEnd())
    .join('\n');
}

export function table(rows: string[][]): string {
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const [head = [], ...body] = rows;
  const columns = Array.from({ length: width }, (_, column) => head[column] ?? '');
  return [columns, columns.map(() => '---'), ...body].map(line).join('\n');
}

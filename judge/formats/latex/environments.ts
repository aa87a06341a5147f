import type { Heading } from '../headings.ts';
import type { ExpandContext } from './expand.ts';
import type { Labels } from './labels.ts';
import {
  block,
  indent,
  PARAGRAPH,
  type Piece,
  type Style,
  table,
  text,
  writeBlocks,
  writeInline,
} from './markdown.ts';
import { isMacro, type Node, NodeReader, plainText, rowsOf, split } from './nodes.ts';
import * as known from './vocabulary.ts';

export interface LatexContext extends ExpandContext {
  /** Markdown that shows or offers the file, if there is one. */
  picture(name: string): string | undefined;
  /** A word that LaTeX would supply, in the text's language. */
  heading(part: Heading): string;
}

interface Converting {
  context: LatexContext;
  labels: Labels;
  pieces(nodes: Node[], style?: Style): Piece[];
}

export function environment(converter: Converting, name: string, reader: NodeReader, style: Style): Piece[] {
  reader.optional();
  reader.skipArguments(known.TABLES.get(name) ?? known.CONTAINERS.get(name) ?? 0);
  const nodes = reader.rest();
  if (/^(wrap)?figure\*?$/.test(name)) converter.labels.float = 'figure';
  if (/^(wrap|long)?table\*?$/.test(name)) converter.labels.float = 'table';
  if (known.TABLES.has(name)) return [block(tabular(converter, nodes))];
  switch (name) {
    case 'itemize':
    case 'enumerate':
    case 'description':
      return [block(list(converter, nodes, name === 'enumerate', style))];
    case 'quote':
    case 'quotation':
      return [block(indent(writeBlocks(converter.pieces(nodes, style)), '> ', '> '))];
    case 'Input':
    case 'Output':
    case 'Interaction':
      return [
        block(`## ${converter.context.heading(name.toLowerCase() as Lowercase<typeof name>)}`),
        ...converter.pieces(nodes),
        PARAGRAPH,
      ];
    default:
      if (!known.CONTAINERS.has(name)) converter.context.complain(`\\begin{${name}}`);
      // A drawing's commands are no text.
      return name.endsWith('picture') ? [] : [PARAGRAPH, ...converter.pieces(nodes, style), PARAGRAPH];
  }
}

function list(converter: Converting, nodes: Node[], isNumbered: boolean, style: Style): string {
  const [before = [], ...items] = split(nodes, isMacro('item'));
  const lead = writeBlocks(converter.pieces(before, style));
  const written = items.map((item, index) => {
    const reader = new NodeReader(item);
    const label = converter.pieces(reader.optional() ?? [], { ...style, bold: true });
    if (isNumbered) converter.labels.current = { text: String(index + 1) };
    const marker = isNumbered ? `${index + 1}. ` : '- ';
    return indent(
      writeBlocks([...label, text(' '), ...converter.pieces(reader.rest(), style)]),
      marker,
      ' '.repeat(marker.length),
    );
  });
  return [lead, written.join('\n')].filter(Boolean).join('\n\n');
}

/** Markdown has no merged cells, so one that spans columns is followed by empty ones. */
function tabular(converter: Converting, nodes: Node[]): string {
  const cellsOf = (cell: Node[]): string[] => {
    const [, spanned] = split(cell, isMacro('multicolumn'));
    const span = Math.min(Number(spanned && plainText(new NodeReader(spanned).argument())) || 1, 20);
    return [writeInline(converter.pieces(cell)), ...Array.from({ length: span - 1 }, () => '')];
  };
  const rows = rowsOf(nodes)
    .map((row) => row.flatMap(cellsOf))
    .filter((row) => row.some(Boolean));
  return rows.length > 0 ? table(rows) : '';
}

import { environment, type LatexContext } from './environments.ts';
import { expand } from './expand.ts';
import { canRender, tidyFormula } from './formula.ts';
import { Labels, type Target } from './labels.ts';
import { latexParser } from './libraries.ts';
import {
  block,
  codeBlock,
  escapeText,
  indent,
  link,
  PARAGRAPH,
  type Piece,
  type Style,
  text,
  writeBlocks,
  writeInline,
} from './markdown.ts';
import { type Node, NodeReader, plainText } from './nodes.ts';
import * as known from './vocabulary.ts';

export interface Converted {
  markdown: string;
  /** From `\problemname`, as plain text. */
  title?: string;
}

class Converter {
  title?: string;
  readonly footnotes: Piece[] = [];
  readonly context: LatexContext;
  readonly labels = new Labels();
  readonly #targets?: Map<string, Target>;
  readonly #tex: string;
  readonly #literals: string[];
  #footnoteCount = 0;

  /** `targets` are those that a first pass has found, in a text that refers to any. */
  constructor(context: LatexContext, tex: string, literals: string[], targets?: Map<string, Target>) {
    this.#targets = targets;
    this.context = context;
    this.#tex = tex;
    this.#literals = literals;
  }

  pieces(nodes: Node[], style: Style = {}): Piece[] {
    const reader = new NodeReader(nodes);
    const pieces: Piece[][] = [];
    for (let node; (node = reader.take());) pieces.push(this.#node(node, reader, style));
    return pieces.flat();
  }

  #node(node: Node, reader: NodeReader, style: Style): Piece[] {
    const source = (): string => this.#tex.slice(node.position?.start.offset, node.position?.end.offset);
    switch (node.type) {
      case 'string': {
        const characters = (node.content + reader.characters()).replaceAll('~', '\u00A0');
        if (/[{}$]/.test(characters)) this.context.complain(characters);
        return [text(style.code ? characters : known.withLigatures(characters), style)];
      }
      case 'whitespace':
        return [text(' ', style)];
      case 'parbreak':
        return [PARAGRAPH];
      case 'group':
        return this.pieces(node.content, style);
      case 'inlinemath':
        return this.#formula(source().replace(/^(\$|\\\()|(\$|\\\))$/g, ''), false);
      case 'displaymath':
        return this.#formula(source().slice(2, -2), true);
      case 'mathenv':
        return this.#formula(source().replace(/\\(begin|end)\{(display)?math\}/g, ''), true);
      case 'macro':
        return this.#simpleMacro(node.content, reader, style) ?? this.#macro(node.content, reader, style);
      case 'environment':
        return environment(this, node.env, new NodeReader(node.content), style);
      default:
        this.context.complain(source());
        return [];
    }
  }

  #formula(source: string, isDisplayed: boolean): Piece[] {
    const tex = tidyFormula(
      this.#withReferences(source, isDisplayed).replace(
        /\\literalspan\{(\d+)\}/g,
        (_, index: string) => `\\texttt{${this.#literals[Number(index)]}}`,
      ),
    );
    if (tex === '') return [];
    if (!canRender(tex, isDisplayed)) this.context.complain(`$${tex}$`);
    return [isDisplayed ? block(`$$${tex}$$`) : { kind: 'math', text: tex, style: {} }];
  }

  #withReferences(formula: string, isDisplayed: boolean): string {
    return formula.replace(/\\(label|ref|eqref)\{([^}]*)\}/g, (_, macro: string, label: string) => {
      if (macro !== 'label') return `\\text{${this.#reference(macro, label)}}`;
      if (!isDisplayed) return '';
      const { text: number } = this.labels.next('equation');
      this.labels.add(label);
      return this.#targets ? `\\tag{${number}}` : '';
    });
  }

  #reference(macro: string, label: string): string {
    this.labels.isReferredTo = true;
    const target = this.#targets?.get(label);
    if (!target) {
      if (this.#targets) this.context.complain(`\\${macro}{${label}}`);
      return '??';
    }
    if (macro === 'eqref') return `(${target.text})`;
    return macro !== 'ref' && target.float ? this.#titleOf(target) : target.text;
  }

  #titleOf({ text: number, float = 'figure' }: Target): string {
    return `${this.context.heading(float)}\u00A0${number}`;
  }

  /** Numbered only in a text that refers to something. */
  #caption(nodes: Node[]): Piece[] {
    const target = this.labels.next(this.labels.float);
    const number = this.#targets ? [text(`${this.#titleOf(target)}. `, { italic: true })] : [];
    return [PARAGRAPH, ...number, ...this.pieces(nodes, { italic: true }), PARAGRAPH];
  }

  #simpleMacro(name: string, reader: NodeReader, style: Style): Piece[] | undefined {
    if (known.STYLES.has(name))
      return this.pieces(reader.argument(), { ...style, ...known.STYLES.get(name) });
    if (known.DECLARATIONS.has(name))
      return this.pieces(reader.rest(), { ...style, ...known.DECLARATIONS.get(name) });
    if (/^[%$&#_{}\s]$/.test(name)) return [text(name, style)];
    if (known.LETTERS.has(name)) reader.skipSpace();
    const symbol = known.SYMBOLS.get(name) ?? known.LETTERS.get(name);
    if (symbol) return [text(symbol, style)];
    const accent = known.ACCENTS.get(name);
    if (accent) {
      const word = plainText(reader.argument());
      return [text(word ? `${word.slice(0, 1)}${accent}${word.slice(1)}`.normalize() : name, style)];
    }
    const level = known.HEADING_LEVELS.get(name);
    if (level) {
      reader.optional();
      const title = reader.argument();
      this.labels.current = { text: plainText(title) };
      return [block(`${'#'.repeat(level)} ${writeInline(this.pieces(title))}`)];
    }
    const section = known.SECTIONS.get(name);
    if (section) return [block(`## ${this.context.heading(section)}`)];
    if (!known.LAYOUT.has(name)) return undefined;
    reader.skipArguments(known.LAYOUT.get(name)!);
    return [];
  }

  #macro(name: string, reader: NodeReader, style: Style): Piece[] {
    const literal = (): string => this.#literals[Number(plainText(reader.argument()))] ?? '';
    const argument = (own = style): Piece[] => this.pieces(reader.argument(), own);
    switch (name) {
      case '\\':
      case 'newline':
      case 'linebreak':
        reader.optional();
        return [{ kind: 'line-break' }];
      case 'par':
      case 'smallskip':
      case 'medskip':
      case 'bigskip':
        return [PARAGRAPH];
      case 'literalblock':
        return [block(codeBlock(literal()))];
      case 'literalspan':
        return [text(literal(), { ...style, code: true })];
      case 'url':
      case 'href': {
        const address = literal();
        return [
          {
            kind: 'markdown',
            text: link(name === 'url' ? escapeText(address) : writeInline(argument()), address),
          },
        ];
      }
      case 'includegraphics':
        reader.optional();
        return this.#picture(plainText(reader.argument()));
      case 'illustration':
        reader.skipArguments(1);
        return [
          PARAGRAPH,
          ...this.#picture(plainText(reader.argument())),
          PARAGRAPH,
          ...argument({ italic: true }),
          PARAGRAPH,
        ];
      case 'caption':
        reader.optional();
        return this.#caption(reader.argument());
      case 'label':
        this.labels.add(plainText(reader.argument()));
        return [];
      case 'ref':
      case 'eqref':
      case 'autoref':
      case 'cref':
      case 'Cref':
        return [text(this.#reference(name, plainText(reader.argument())), style)];
      case 'epigraph':
        return [
          block(indent(writeBlocks([...argument(), PARAGRAPH, ...argument({ italic: true })]), '> ', '> ')),
        ];
      case 'footnote': {
        const mark = text(`[${++this.#footnoteCount}]`);
        const content = argument({});
        this.footnotes.push(PARAGRAPH, mark, text(' '), ...content);
        return [mark];
      }
      case 'problemname':
        this.title = argument()
          .map((piece) => ('text' in piece ? piece.text : ' '))
          .join('')
          .trim();
        return [];
      case 'multicolumn':
        reader.skipArguments(2);
        return argument();
      default:
        this.context.complain(`\\${name}`);
        return [];
    }
  }

  #picture(name: string): Piece[] {
    const markdown = this.context.picture(name);
    return markdown ? [{ kind: 'markdown', text: markdown }] : [];
  }
}

/** What cannot be converted goes to `context.complain`. A text that cannot be parsed is shown as it is. */
export function latexToMarkdown(source: string, context: LatexContext): Converted {
  const { tex, literals } = expand(source, context);
  try {
    const nodes = latexParser().parseMinimal(tex).content;
    let converter = new Converter(context, tex, literals);
    let pieces = converter.pieces(nodes);
    if (converter.labels.isReferredTo) {
      converter = new Converter(context, tex, literals, converter.labels.targets);
      pieces = converter.pieces(nodes);
    }
    return { markdown: writeBlocks([...pieces, ...converter.footnotes]), title: converter.title };
  } catch (error) {
    // Nesting too deep for the stack, or the parser's refusal.
    if (!(error instanceof RangeError) && (error as Error).name !== 'SyntaxError') throw error;
    context.complain(source);
    return { markdown: codeBlock(source) };
  }
}

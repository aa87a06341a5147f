import { basename } from 'node:path/posix';
import { unescape } from 'node:querystring';
import { LRUCache } from 'lru-cache';
import createMarkdownIt, { type MarkdownIt, type Token } from 'markdown-it';
import temml from 'temml';
import { highlight } from './highlight.ts';
import { liftInlineStyles, type StyledHtml } from './inline-styles.ts';
import { addMathRules } from './math-rules.ts';
import { addTableRules } from './table-rules.ts';
import { addTagRules } from './tag-rules.ts';

const CACHED_TEXTS = 200;
/** A name or an expression is part of its sentence. Anything longer may be a whole solution. */
const MAX_PROSE_CODE_LENGTH = 40;

/** A command of TeX or a tag of HTML that has ended up in plain text. */
const RAW_MARKUP = /\\[a-z]{2,}|<\/[a-z][a-z\d]*>|<img\b/gi;

export interface MarkupFault {
  kind: 'missing-picture' | 'outside-picture' | 'bad-formula' | 'raw-markup' | 'lost-cells';
  subject: string;
}

export interface RenderedMarkdown extends StyledHtml {
  /** The names in `imageFolder` that it shows or links to. */
  ownFiles: string[];
  faults: MarkupFault[];
}

function complain(env: unknown, kind: MarkupFault['kind'], subject: string): void {
  (env as Pick<RenderedMarkdown, 'faults'>).faults.push({ kind, subject });
}

/** Puts a sentence in the place of each piece of code. */
function replaceCode(tokens: Token[], placeholder: string): void {
  for (const token of tokens) {
    const isBlock = token.type === 'fence' || token.type === 'code_block';
    if (isBlock || (token.type === 'code_inline' && token.content.length > MAX_PROSE_CODE_LENGTH))
      Object.assign(token, { type: 'closed_code', content: placeholder });
    replaceCode(token.children ?? [], placeholder);
  }
}

function renderFormula(
  { content, markup }: Token,
  escapeHtml: (text: string) => string,
  env: unknown,
): string {
  const displayMode = markup === '$$';
  try {
    const mathml = temml.renderToString(content, { displayMode, throwOnError: true, maxSize: [50, 500] });
    return displayMode ? `<span class="formula">${mathml}</span>` : mathml;
  } catch {
    complain(env, 'bad-formula', markup + content + markup);
    // One bad formula should not cost the reader the whole statement.
    return `<code class="bad-formula">${escapeHtml(markup + content + markup)}</code>`;
  }
}

function createParser(): MarkdownIt {
  // Raw HTML stays off, and the parser refuses `javascript:` links by default.
  const parser = createMarkdownIt({ html: false, highlight });
  addMathRules(parser);
  addTagRules(parser);
  addTableRules(parser, (row, { env }) => complain(env, 'lost-cells', row));
  parser.renderer.rules.math = (tokens, index, _, env) =>
    renderFormula(tokens[index] as Token, parser.utils.escapeHtml, env);
  parser.core.ruler.push('find_raw_markup', ({ tokens, env }) => {
    for (const { type, content } of tokens.flatMap(({ children }) => children ?? []))
      for (const markup of (type === 'text' && content.match(RAW_MARKUP)) || [])
        complain(env, 'raw-markup', markup);
  });
  parser.core.ruler.push('keep_h1_for_the_page', ({ tokens }) => {
    for (const token of tokens) if (token.tag === 'h1') token.tag = 'h2';
  });
  parser.core.ruler.push('find_own_images', ({ tokens, env }) => {
    for (const token of tokens.flatMap(({ children }) => children ?? [])) {
      // A package's PDF is kept with the pictures.
      const attribute = String(token.attrGet('href')).endsWith('.pdf') ? 'href' : 'src';
      const source = String(token.attrGet(attribute) ?? '/');
      if (!/^(\/|\w+:)/.test(source))
        token.attrSet(attribute, `${String(env.imageFolder)}${basename(source)}`);
      const address = String(token.attrGet('src') ?? token.attrGet('href'));
      if (address.startsWith(String(env.imageFolder)))
        (env.ownFiles as string[]).push(unescape(basename(address)));
      // Pages load nothing from another host.
      else if (token.type === 'image' && /^(https?:)?\/\//i.test(address))
        complain(env, 'outside-picture', address);
    }
  });
  parser.core.ruler.push('close_code', ({ tokens, env }) => {
    if (typeof env.codePlaceholder === 'string') replaceCode(tokens, env.codePlaceholder);
  });
  parser.renderer.rules.closed_code = (tokens, index) => {
    const { block, content } = tokens[index] as Token;
    const text = parser.utils.escapeHtml(content);
    return block ? `<p class="notice" data-closed-code>${text}</p>` : `<em data-closed-code>[${text}]</em>`;
  };
  return parser;
}

/** Markdown with math, as HTML that is safe to put in a page. */
export class MarkdownRenderer {
  readonly #parser = createParser();
  readonly #cache = new LRUCache<string, RenderedMarkdown>({ max: CACHED_TEXTS });

  /** `imageFolder` is where an image that is given by its bare name is found. With `codePlaceholder`, code is left out. */
  render(markdown: string, imageFolder = '', codePlaceholder?: string): RenderedMarkdown {
    const key = `${imageFolder}\n${codePlaceholder}\n${markdown}`;
    const rendered = this.#cache.get(key) ?? this.renderAfresh(markdown, imageFolder, codePlaceholder);
    this.#cache.set(key, rendered);
    return rendered;
  }

  renderAfresh(markdown: string, imageFolder: string, codePlaceholder?: string): RenderedMarkdown {
    const found = { ownFiles: [], faults: [] };
    const html = this.#parser.render(markdown, { imageFolder, codePlaceholder, ...found });
    // A block that scrolls sideways must be reachable by keyboard.
    return { ...liftInlineStyles(html.replaceAll('<pre>', '<pre tabindex="0">')), ...found };
  }
}

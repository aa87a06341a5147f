import { basename } from 'node:path/posix';
import createMarkdownIt, { type MarkdownIt, type Token } from 'markdown-it';
import temml from 'temml';
import { highlight } from './highlight.ts';
import { liftInlineStyles, type StyledHtml } from './inline-styles.ts';
import { addMathRules } from './math-rules.ts';

const CACHED_TEXTS = 200;

function renderFormula({ content, markup }: Token, escapeHtml: (text: string) => string): string {
  const displayMode = markup === '$$';
  try {
    const mathml = temml.renderToString(content, { displayMode, throwOnError: true, maxSize: [50, 500] });
    return displayMode ? `<span class="formula">${mathml}</span>` : mathml;
  } catch {
    // One bad formula should not cost the reader the whole statement.
    return `<code class="bad-formula">${escapeHtml(markup + content + markup)}</code>`;
  }
}

function createParser(): MarkdownIt {
  // Raw HTML stays off, and the parser refuses `javascript:` links by default.
  const parser = createMarkdownIt({ html: false, highlight });
  addMathRules(parser);
  parser.renderer.rules.math = (tokens, index) =>
    renderFormula(tokens[index] as Token, parser.utils.escapeHtml);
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
    }
  });
  return parser;
}

/** Markdown with math, as HTML that is safe to put in a page. */
export class MarkdownRenderer {
  readonly #parser = createParser();
  /** In order of last use. */
  readonly #cache = new Map<string, StyledHtml>();

  /** `imageFolder` is where an image that is given by its bare name is found. */
  render(markdown: string, imageFolder = ''): StyledHtml {
    const key = `${imageFolder}\n${markdown}`;
    const rendered = this.#cache.get(key) ?? this.renderAfresh(markdown, imageFolder);
    this.#cache.delete(key);
    this.#cache.set(key, rendered);
    const [oldest] = this.#cache.keys();
    if (this.#cache.size > CACHED_TEXTS && oldest !== undefined) this.#cache.delete(oldest);
    return rendered;
  }

  renderAfresh(markdown: string, imageFolder: string): StyledHtml {
    // A block that scrolls sideways must be reachable by keyboard.
    return liftInlineStyles(
      this.#parser.render(markdown, { imageFolder }).replaceAll('<pre>', '<pre tabindex="0">'),
    );
  }
}

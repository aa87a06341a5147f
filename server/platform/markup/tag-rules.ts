// The three HTML tags that Markdown has no marks for. They take no attributes, and all other HTML stays text.
import type { MarkdownIt, StateInline } from 'markdown-it';

const TAG = /^<(?:br ?\/?|(su[bp])>([^<]+)<\/\1)>/i;
const MAX_LENGTH = 200;

function plainTag(state: StateInline, silent: boolean): boolean {
  const { src, pos, posMax } = state;
  const found = src[pos] === '<' && TAG.exec(src.slice(pos, Math.min(pos + MAX_LENGTH, posMax)));
  if (!found) return false;
  const [whole, name, content] = found;
  if (!silent && name && content) {
    const tag = name.toLowerCase();
    state.push(`${tag}_open`, tag, 1);
    state.pos = pos + `<${tag}>`.length;
    state.posMax = state.pos + content.length;
    state.md.inline.tokenize(state);
    state.posMax = posMax;
    state.push(`${tag}_close`, tag, -1);
  } else if (!silent) {
    state.push('hardbreak', 'br', 0);
  }
  state.pos = pos + whole.length;
  return true;
}

export function addTagRules(markdown: MarkdownIt): void {
  markdown.inline.ruler.before('autolink', 'plain_tag', plainTag);
}

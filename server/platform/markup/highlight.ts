import ejs from 'ejs';
import hljs from 'highlight.js/lib/core';
import javascript from 'highlight.js/lib/languages/javascript';
import typescript from 'highlight.js/lib/languages/typescript';

/** The grammars take quadratic time on some texts, and this runs in the server's main thread. */
const MAX_LENGTH = 16 * 1024;
const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 500;

hljs.registerLanguage('javascript', javascript);
hljs.registerLanguage('typescript', typescript);

function isCheapToHighlight(code: string): boolean {
  if (code.length > MAX_LENGTH) return false;
  const lines = code.split('\n');
  return lines.length <= MAX_LINES && lines.every((line) => line.length <= MAX_LINE_LENGTH);
}

/** Returns HTML. Code that is long, or in another language, is only escaped. */
export function highlight(code: string, language: string): string {
  if (!isCheapToHighlight(code) || !hljs.getLanguage(language)) return ejs.escapeXML(code);
  return hljs.highlight(code, { language, ignoreIllegals: true }).value;
}

import { temml } from './libraries.ts';

/** A formula as one line that the site's Markdown takes whole between dollars. */
export function tidyFormula(tex: string): string {
  let dollars = 0;
  return tex
    .replace(/\s+/g, ' ')
    .replace(/\\nonumber\b/g, '')
    .replace(/\\(begin|end)\{(align|equation|gather|multline)\}/g, '\\$1{$2*}')
    .replace(/\\(begin|end)\{eqnarray\*?\}/g, '\\$1{align*}')
    .replace(/\\[a-zA-Z]+|\\.|[$`]/g, (token) => {
      if (token === '$') return dollars++ % 2 === 0 ? '\\(' : '\\)';
      const own = { '\\t': '\\texttt', '\\mbox': '\\text', '\\emph': '\\textit', '`': '‘', '\\ ': '\\ {}' };
      return own[token as keyof typeof own] ?? token;
    })
    .trim();
}

export function canRender(tex: string, displayMode: boolean): boolean {
  const renderer = temml();
  try {
    renderer.renderToString(tex, { displayMode, throwOnError: true });
    return true;
  } catch {
    return false;
  }
}

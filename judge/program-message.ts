const TAGGED_LINE = /^\[(uz|en|ru)\] ?/;

/**
 * A checker, a validator or an interactor is not told who will read it, so it may give its message in each language,
 * on lines that begin with `[uz]`, `[en]` or `[ru]`. This keeps one language's lines, and all that have no tag.
 */
export function inLanguage(message: string, language: string): string {
  const lines = message.split('\n').map((line) => ({ line, tag: TAGGED_LINE.exec(line)?.[1] }));
  const tags = lines.flatMap(({ tag }) => tag ?? []);
  const chosen = [language, 'en'].find((code) => tags.includes(code)) ?? tags[0];
  return lines
    .filter(({ tag = chosen }) => tag === chosen)
    .map(({ line }) => line.replace(TAGGED_LINE, ''))
    .join('\n');
}

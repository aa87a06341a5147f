import { readFileSync } from 'node:fs';

/** Each row of each table on a page of the manual, by the headings of its columns. */
export function tableRows(page: string): Record<string, string>[] {
  const text = readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8');
  return (text.match(/(^\|.*\n)+/gm) ?? []).flatMap((table) => {
    const [headings = [], , ...rows] = table
      .trim()
      .split('\n')
      .map((line) =>
        line
          .split('|')
          .slice(1, -1)
          .map((cell) => cell.trim()),
      );
    return rows.map((cells) =>
      Object.fromEntries(headings.map((heading, index) => [heading, cells[index]!])),
    );
  });
}

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { packagePath } from '../judge/index.ts';

const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(packagePath('docs'), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.md'))
    .map((name) => join('docs', name)),
];

const parse = (file: string) => new MarkdownIt().parse(readFileSync(file, 'utf8'), {});

function targetsIn(file: string): string[] {
  return parse(file)
    .flatMap((block) => block.children ?? [])
    .map((token) => String(token.attrGet('href') ?? token.attrGet('src') ?? ''))
    .filter((target) => target !== '' && !/^[a-z]+:/.test(target));
}

/** As GitHub makes them from headings. */
function anchorsIn(file: string): string[] {
  return parse(file)
    .filter((_, index, tokens) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\d _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

function resolves(from: string, target: string): boolean {
  const [path, anchor] = decodeURI(target).split('#');
  const file = path ? join(dirname(from), path) : from;
  return existsSync(file) && (anchor === undefined || anchorsIn(file).includes(anchor));
}

test('every relative link, anchor and picture in the manual resolves', () => {
  const broken = PAGES.flatMap((page) =>
    targetsIn(packagePath(page))
      .filter((target) => !resolves(packagePath(page), target))
      .map((target) => `${page}: ${target}`),
  );
  expect(broken).toEqual([]);
});

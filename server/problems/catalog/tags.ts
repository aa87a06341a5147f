import type { Translator } from '../../platform/index.ts';

export const KNOWN_TAGS = [
  'basics',
  'conditions',
  'loops',
  'strings',
  'arrays',
  'math',
  'implementation',
  'simulation',
  'greedy',
  'grid',
  'graphs',
  'shortest paths',
  'trees',
  'recursion',
  'sorting',
  'binary search',
  'two pointers',
  'prefix sums',
  'dynamic programming',
  'geometry',
  'constructive',
  'interactive',
  'data structures',
  'number theory',
] as const;

function knownTag(keyword: string): (typeof KNOWN_TAGS)[number] | undefined {
  const plain = keyword
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ');
  return KNOWN_TAGS.find((tag) => tag === plain);
}

/** What the catalogue files a keyword under. Packages spell one tag as `Binary search` or `binary-search`. */
export function tagOf(keyword: string): string {
  return knownTag(keyword) ?? keyword.trim();
}

export function tagsOf(keywords: string[]): string[] {
  return [...new Set(keywords.map(tagOf))].filter(Boolean);
}

/** A known tag in the reader's language, and any other as it was typed. */
export function tagName(keyword: string, { t }: Pick<Translator, 't'>): string {
  const tag = knownTag(keyword);
  return tag ? t(`tag.${tag}`) : keyword;
}

/** In the alphabetical order of their names. */
export function namedTags(tags: string[], translator: Translator): [tag: string, name: string][] {
  return tags
    .map((tag): [string, string] => [tag, tagName(tag, translator)])
    .sort(([, a], [, b]) => translator.compare(a, b));
}

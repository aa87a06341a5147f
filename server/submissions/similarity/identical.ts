import type { Token } from './tokens.ts';

export interface IdenticalGroup {
  /** In the list of programs. */
  places: number[];
  /** How many other programs differ from these only in what `tokenize` drops, such as names. */
  alikeCount: number;
}

function groupBy(keys: string[]): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const [place, key] of keys.entries()) groups.set(key, [...(groups.get(key) ?? []), place]);
  return groups;
}

/** The texts that two or more have, whatever their spacing. The rarest come first, as the least likely by chance. */
export function findIdentical(texts: string[], programs: (Token[] | undefined)[]): IdenticalGroup[] {
  const shapes = programs.map((tokens) => JSON.stringify(tokens?.map(({ text }) => text) ?? null));
  const byShape = groupBy(shapes);
  return [...groupBy(texts.map((text) => text.replace(/\s+/g, ''))).values()]
    .filter((places) => places.length > 1)
    .map((places) => {
      const alike = programs[places[0]!] ? byShape.get(shapes[places[0]!]!)! : [];
      return { places, alikeCount: alike.filter((place) => !places.includes(place)).length };
    })
    .sort((a, b) => a.places.length + a.alikeCount - b.places.length - b.alikeCount);
}

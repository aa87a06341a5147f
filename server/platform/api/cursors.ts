import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { noted } from './endpoint.ts';

export const pageQuery = z.object({
  cursor: noted('cursor', z.string().optional()),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});

type PageQuery = z.output<typeof pageQuery>;

export interface Page<Item> {
  items: Item[];
  next: string | null;
}

export function pageShape<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodArray<Item>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({ items: z.array(item), next: noted('next', z.string().nullable()) });
}

/** A cursor holds the key of a page's last item, so what is added or removed meanwhile shifts nothing. */
export function readCursor<Key>({ cursor }: PageQuery, key: z.ZodType<Key>): Key | undefined {
  if (!cursor) return undefined;
  try {
    return key.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Refusal('invalid', ['api.wrong-cursor'], { field: 'cursor' });
  }
}

/** `found` holds more than `limit` items when there is a next page. */
export function pageOf<Item>(
  found: Item[],
  { limit }: PageQuery,
  keyOf: (last: Item) => unknown,
): Page<Item> {
  const items = found.slice(0, limit);
  const key = found.length > limit && JSON.stringify(keyOf(items.at(-1)!));
  return { items, next: key ? Buffer.from(key).toString('base64url') : null };
}

export function pageBySlug<Item extends { slug: string }>(
  query: PageQuery,
  read: (afterSlug: string, count: number) => Item[],
): Page<Item> {
  return pageOf(read(readCursor(query, z.string()) ?? '', query.limit + 1), query, ({ slug }) => slug);
}

/** From a service whose pages have a size of their own. */
export function pageNewestFirst<Item extends { id: number }>(
  query: PageQuery,
  read: (beforeId?: number) => { items: Item[]; nextBeforeId?: number },
): Page<Item> {
  const found: Item[] = [];
  let beforeId = readCursor(query, z.int().min(1));
  do {
    const { items, nextBeforeId } = read(beforeId);
    found.push(...items);
    beforeId = nextBeforeId;
  } while (beforeId && found.length <= query.limit);
  return pageOf(found, query, ({ id }) => id);
}

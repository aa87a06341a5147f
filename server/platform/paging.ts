export interface Paged<Item> {
  items: Item[];
  total: number;
  /** From 1. */
  page: number;
  pageCount: number;
}

export interface Slice {
  offset: number;
  limit: number;
}

/** A page past the end gives the last one: a list may have shrunk since a link to it was made. */
export function paged<Item>(
  { total, size, wanted = 1 }: { total: number; size: number; wanted?: number },
  read: (slice: Slice) => Item[],
): Paged<Item> {
  const pageCount = Math.max(1, Math.ceil(total / size));
  const page = Math.min(wanted, pageCount);
  return { items: total > 0 ? read({ offset: (page - 1) * size, limit: size }) : [], total, page, pageCount };
}

import { LRUCache } from 'lru-cache';

const MAX_CHARACTERS = 4_000_000;

/**
 * Pieces of pages that many readers share. A piece is known by all of the data that it was made from, so it cannot
 * go stale. Frozen objects, such as cached problems, count by their identity, which spares reading them.
 */
export class SharedParts {
  readonly #texts = new LRUCache<string, string>({
    maxSize: MAX_CHARACTERS,
    sizeCalculation: (text, key) => text.length + key.length,
  });
  readonly #ids = new WeakMap<object, number>();
  #lastId = 0;

  get(name: string, data: object, render: () => string): string {
    const key = name + this.#keyOf(data);
    let text = this.#texts.get(key);
    if (text === undefined) this.#texts.set(key, (text = render()));
    return text;
  }

  #keyOf(value: unknown): string {
    if (typeof value === 'string') return `${value.length}"${value}`;
    if (typeof value === 'function') throw new TypeError('A shared part takes only plain data.');
    if (typeof value !== 'object' || value === null) return `${value as number};`;
    const id = this.#ids.get(value);
    if (id) return `#${id};`;
    if (Object.isFrozen(value)) {
      this.#ids.set(value, ++this.#lastId);
      return `#${this.#lastId};`;
    }
    if (Array.isArray(value)) return `[${value.reduce((key: string, each) => key + this.#keyOf(each), '')}]`;
    if (value.constructor !== Object) throw new TypeError('A shared part takes only plain data.');
    let key = '{';
    for (const name in value) key += `${name}:${this.#keyOf(value[name as keyof object])}`;
    return `${key}}`;
  }
}

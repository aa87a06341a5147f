import { LRUCache } from 'lru-cache';
import type { Database } from '../../platform/index.ts';

const MAX_BYTES = 8 * 1024 ** 2;
const BYTES_A_VALUE = 16;
const REVISION = 'SELECT number FROM problem_revision';

/** Returns roughly how many bytes it holds. Every request shares the value, so none may change it. */
function freeze(value: unknown): number {
  if (typeof value === 'string') return BYTES_A_VALUE + 2 * value.length;
  if (typeof value !== 'object' || value === null) return BYTES_A_VALUE;
  return Object.values(Object.freeze(value)).reduce((sum: number, each) => sum + freeze(each), BYTES_A_VALUE);
}

/**
 * Keeps what is read from problems, their texts, their test sets and the catalogue's index, until any process
 * changes one of them. What depends on a viewer, on the time or on another table does not belong here.
 */
export class ProblemCache {
  readonly #values = new LRUCache<string, object>({ maxSize: MAX_BYTES });
  readonly #readRevision = (): number => this.database.one<{ number: number }>(REVISION).number;
  #revision: number | undefined;

  constructor(private readonly database: Database) {}

  get<Value extends object | undefined>(key: string, read: () => Value): Value {
    const revision = this.database.memo(REVISION, this.#readRevision);
    if (revision !== this.#revision) {
      // A revision that is rolled back will be given again, to another change.
      if (this.database.isWriting) return read();
      this.#values.clear();
      this.#revision = revision;
    }
    const known = this.#values.get(key);
    if (known) return known as Value;
    const value = read();
    if (value) this.#values.set(key, value, { size: freeze(key) + freeze(value) });
    return value;
  }
}

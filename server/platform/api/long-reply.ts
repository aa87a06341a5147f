import { inBatches } from '../slices.ts';

/**
 * A reply with too many rows to make at once. They are sent as they are made, and pass through no schema, so their
 * maker must name each field.
 */
export class LongReply<Reply extends { rows: unknown[] }> {
  constructor(
    private readonly head: Omit<Reply, 'rows'>,
    private readonly rows: Iterable<Reply['rows'][number]>,
  ) {}

  async *pieces(): AsyncGenerator<string> {
    for await (const batch of inBatches(this.#texts())) yield batch.join('');
  }

  *#texts(): Generator<string> {
    yield JSON.stringify({ ...this.head, rows: [] }).slice(0, -']}'.length);
    let separator = '';
    for (const row of this.rows) {
      yield separator + JSON.stringify(row);
      separator = ',';
    }
    yield ']}';
  }
}

import { basename } from 'node:path';
import type { StoredFile } from '../api.ts';
import type { Pool, SeriesOptions } from '../pool/pool.ts';
import { ProblemError } from './problem-error.ts';

/** Copies people's test files into the store, as UTF-8. Throws a `ProblemError` for one that is no text. */
export async function storeFiles(
  pool: Pool,
  paths: string[],
  options: SeriesOptions<'storeFile'>,
): Promise<StoredFile[]> {
  const stored = await pool.runSeries('storeFile', null, paths, options);
  const refused = paths.find((_, index) => !stored[index]!.isText);
  if (refused) throw new ProblemError('not-text', basename(refused));
  return stored;
}

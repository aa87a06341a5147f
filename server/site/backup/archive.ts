// A backup is a zip that is laid out as a data folder, with a manifest beside the database and the files.
import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { FileRef } from '../../../judge/index.ts';
import {
  checkSchema,
  Database,
  FILES_NAME,
  MIGRATIONS,
  type NamedFiles,
  namedFiles,
  StartError,
} from '../../platform/index.ts';

export const MANIFEST_NAME = 'hakam-backup.json';
export const FORMAT = 1;

const hashShape = z.string().regex(/^[\da-f]{64}$/);
const fileShape = z.object({ hash: hashShape, bytes: z.int().min(0) });

export const manifestShape = z.object({
  format: z.literal(FORMAT),
  createdAt: z.iso.datetime(),
  database: fileShape,
  files: z.array(fileShape),
  /** Those that the database names, and that were missing or damaged when the backup was made. */
  lost: z.array(hashShape),
});

export type Manifest = z.output<typeof manifestShape>;

export interface Counts {
  users: number;
  problems: number;
  submissions: number;
}

export type BackupSummary = Counts & Pick<Manifest, 'createdAt' | 'lost'> & { files: number };

export function summaryOf({ createdAt, files, lost }: Manifest, counts: Counts): BackupSummary {
  return { createdAt, ...counts, files: files.length, lost };
}

export function entryNameOf(hash: string): string {
  return `${FILES_NAME}/${hash.slice(0, 2)}/${hash}`;
}

export async function measure(
  chunks: AsyncIterable<Buffer>,
  onChunk?: (chunk: Buffer) => unknown,
): Promise<FileRef> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of chunks) {
    hash.update(chunk);
    bytes += chunk.length;
    await onChunk?.(chunk);
  }
  return { hash: hash.digest('hex'), bytes };
}

/** Refuses a copy of a database that is damaged, or newer than this program. */
export function inspectCopy(path: string): NamedFiles & { counts: Counts } {
  const copy = new Database(path);
  try {
    checkSchema(copy, MIGRATIONS);
    const { integrity_check: finding } = copy.one<{ integrity_check: string }>('PRAGMA integrity_check(1)');
    if (finding !== 'ok') throw new StartError(`The database is damaged: ${finding}`);
    // A deleted account is told by its name, as the copy may have an older schema.
    const counts =
      copy.one<Counts>(`SELECT (SELECT count(*) FROM users WHERE username NOT LIKE '#%') AS users,
      (SELECT count(*) FROM problems) AS problems, (SELECT count(*) FROM submissions) AS submissions`);
    return { ...namedFiles(copy), counts };
  } finally {
    copy.close();
  }
}

/** Names the cause of a failure of the disk or of SQLite, and lets a fault of ours through. */
export function withCause(what: string, error: unknown): unknown {
  const isOutside = error instanceof Error && 'code' in error;
  return isOutside ? new StartError(`${what}: ${error.message}`, { cause: error }) : error;
}

import { statfsSync } from 'node:fs';

/** The last is SQLite failing to grow its shared memory, which is a file too. */
const CODES = new Set(['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE']);
/** Less than one large test needs. */
export const LOW_DISK_BYTES = 64 * 1024 ** 2;

export function isFullDisk(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  // An error from a pool thread keeps only its message, which starts with the code.
  const code = (error as NodeJS.ErrnoException).code ?? error.message.split(':')[0]!;
  return CODES.has(code) || isFullDisk(error.cause);
}

export function freeDiskBytes(directory: string): number {
  const { bavail, bsize } = statfsSync(directory);
  return bavail * bsize;
}

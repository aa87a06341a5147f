import { isFullDisk } from '../full-disk.ts';

/** Whether another process held the database's write lock. */
export function isLockedOut(error: unknown): boolean {
  return error instanceof Error && String((error as NodeJS.ErrnoException).code).startsWith('SQLITE_BUSY');
}

/** For a write that a reader can do without, when the disk is full or another process is writing. */
export function ifWritable(write: () => void): void {
  try {
    write();
  } catch (error) {
    if (!isFullDisk(error) && !isLockedOut(error)) throw error;
  }
}

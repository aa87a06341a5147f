import { closeSync, fsyncSync, openSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';

export function syncPath(path: string): void {
  // Windows syncs only what is open for writing, and cannot open a folder.
  if (process.platform === 'win32') return;
  const fd = openSync(path, 'r');
  try {
    fsyncSync(fd);
  } finally {
    closeSync(fd);
  }
}

/** After a power cut, `path` is either as it was or whole. */
export function putInPlace(finishedPath: string, path: string): void {
  syncPath(finishedPath);
  renameSync(finishedPath, path);
  syncPath(dirname(path));
}

import { lchownSync, statSync } from 'node:fs';

/** What root's command leaves in a data folder must stay usable by the user who runs the site. */
export function giveToOwnerOf(dataDirectory: string, paths: string[]): void {
  const { uid, gid } = statSync(dataDirectory);
  if (process.getuid?.() !== 0 || uid === 0) return;
  for (const path of paths) lchownSync(path, uid, gid);
}

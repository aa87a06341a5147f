import type { PackageFolder } from '../problem/package-folder.ts';
import type { Notes } from './notes.ts';

/** A package that is being read. */
export interface Reading {
  folder: PackageFolder;
  notes: Notes;
}

/** The last note on a package, once all that it needs has been read. */
export function noteUnusedFiles({ folder, notes }: Reading): void {
  const named = notes.all.map(({ subject }) => subject);
  for (const path of folder.untaken(named)) notes.add('unused-file', path);
}

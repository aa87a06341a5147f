import type { PackageFolder } from '../problem/package-folder.ts';
import type { Notes } from './notes.ts';

/** A package that is being read. */
export interface Reading {
  folder: PackageFolder;
  notes: Notes;
}

/** Solutions here may use these too. */
const USUAL_STREAMS = /^(|stdin|stdout|input\.txt|output\.txt)$/i;

/** `names` are the files that a package has its solutions read and write. */
export function noteStreams({ notes }: Reading, names: string[]): void {
  for (const name of names) if (!USUAL_STREAMS.test(name)) notes.add('standard-streams', name);
}

/** The last note on a package, once all that it needs has been read. */
export function noteUnusedFiles({ folder, notes }: Reading): void {
  const named = notes.all.map(({ subject }) => subject);
  for (const path of folder.untaken(named)) notes.add('unused-file', path);
}

import { readFileSync } from 'node:fs';
import type { FileStore } from '../file-store.ts';
import type { Source } from './source.ts';

/** All of a program's files by their paths. Those that the problem adds replace its own. */
export function textsOf(
  store: FileStore,
  { files, text }: Source,
  mainName: string,
  included?: Record<string, string>,
): Record<string, string> {
  return Object.fromEntries(
    Object.entries({ ...files, [mainName]: text, ...included }).map(([name, content]) => [
      name,
      typeof content === 'string' ? content : readFileSync(store.path(content), 'utf8'),
    ]),
  );
}

import type { Readable } from 'node:stream';
import { type FileRef, type FileStore, type TestCase, zipEntries } from '../../../../judge/index.ts';
import type { NumberedTest } from './test-browser.ts';

/** A zip that uploads again as the same tests, in the same order and subtasks. It reads one file at a time. */
export function zipTests(files: FileStore, chosen: NumberedTest[], groups: string[]): Promise<Readable> {
  function folderOf({ isExample, group }: TestCase): string {
    if (isExample) return 'sample';
    return group === undefined ? 'secret' : `secret/subtask${groups.indexOf(group) + 1}`;
  }
  const entryOf = (name: string, file: FileRef): [string, { content: { path: string } }] => [
    name,
    { content: { path: files.path(file) } },
  ];
  const width = String(chosen.at(-1)?.number).length;
  return zipEntries(
    chosen.flatMap(({ number, test }) => {
      const stem = `${folderOf(test)}/${String(number).padStart(width, '0')}`;
      return [entryOf(`${stem}.in`, test.input), entryOf(`${stem}.ans`, test.answer)];
    }),
  );
}

import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { createJudge, FileStore, type Judge } from '../../judge/index.ts';

import { sharedCache } from './judge.ts';

/** A judge's folder is fixed at its start, so it is reached through a link, which is moved for each borrower. */
interface Spare {
  judge: Judge;
  link: string;
  folderName: string;
}

const spares: Spare[] = [];

async function takeSpare(folderName: string): Promise<Spare> {
  const index = spares.findIndex((spare) => spare.folderName === folderName);
  if (index >= 0) return spares.splice(index, 1)[0]!;
  const link = join(mkdtempSync(join(tmpdir(), 'hakam-judge-')), 'link');
  const judge = await createJudge({
    files: new FileStore(join(link, folderName)),
    workers: 1,
    cacheDirectory: sharedCache(),
  });
  return { judge, link, folderName };
}

/**
 * A real judge on these files. Starting one costs more than most tests do, so closing it keeps it for the next
 * borrower in this process, unless a call has failed or is still at work.
 */
export async function borrowJudge(files: FileStore): Promise<Judge> {
  const spare = await takeSpare(basename(files.directory));
  mkdirSync(dirname(files.directory), { recursive: true, mode: 0o700 });
  symlinkSync(dirname(files.directory), spare.link);
  let unfinishedCount = 0;
  let isClosed = false;

  async function close(): Promise<void> {
    if (isClosed) return;
    isClosed = true;
    if (unfinishedCount > 0) await spare.judge.close();
    else spares.push(spare);
    rmSync(spare.link);
  }

  return new Proxy(spare.judge, {
    get(judge, name: keyof Judge) {
      if (name === 'close') return close;
      const member = judge[name];
      // Nothing here tells when a search has ended, so it counts as unfinished for good.
      if (name === 'search') unfinishedCount++;
      if (typeof member !== 'function') return member;
      return async (...args: unknown[]) => {
        if (isClosed) throw new Error('The judge is closed');
        unfinishedCount++;
        const result = await Reflect.apply(member, judge, args);
        unfinishedCount--;
        return result;
      };
    },
  });
}

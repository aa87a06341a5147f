import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { type FileRef, FileStore } from '../../../../judge/index.ts';
import { FileCache } from '../../../../server/jobs/remote/worker/file-cache.ts';
import { findFiles } from '../../../../server/jobs/remote/worker/run-task.ts';
import { WorkerUnavailableError } from '../../../../server/jobs/remote/worker/errors.ts';
import { useFolder } from '../../../support/judge.ts';

const folder = useFolder();
const TEXTS = Array.from({ length: 8 }, (_, index) => String(index).repeat(index * 10));
const FILES = TEXTS.map((text) => ({
  hash: createHash('sha256').update(text).digest('hex'),
  bytes: text.length,
}));
const textOf = ({ hash }: FileRef) => TEXTS[FILES.findIndex((file) => file.hash === hash)]!;
const pick = (...indexes: number[]) => indexes.map((index) => FILES[index]!);

function openCache(
  limitBytes: number,
  store = new FileStore(mkdtempSync(join(folder, 'cache-'))),
  serve = textOf,
) {
  const fetched: number[] = [];
  const cache = new FileCache(store, limitBytes, async function* (file) {
    fetched.push(file.bytes / 10);
    yield Buffer.from(serve(file));
  });
  const use = (files: FileRef[]) =>
    cache.during(files, async (faults) =>
      faults.length > 0 ? faults : files.map((file) => readFileSync(store.path(file), 'utf8')),
    );
  const bytesOnDisk = () =>
    readdirSync(store.directory, { recursive: true, encoding: 'utf8' })
      .map((name) => statSync(join(store.directory, name)))
      .reduce((sum, stats) => sum + (stats.isFile() ? stats.size : 0), 0);
  return { cache, store, fetched, use, bytesOnDisk };
}

it('gives every job its files, however jobs overlap, and ends within its limit', () => {
  const jobs = fc.array(fc.array(fc.constantFrom(...FILES), { maxLength: 6 }), { maxLength: 4 });
  const property = fc.asyncProperty(
    fc.nat(200),
    fc.array(jobs, { maxLength: 4 }),
    async (limitBytes, rounds) => {
      const { cache, use, bytesOnDisk } = openCache(limitBytes);
      for (const round of rounds) {
        expect(await Promise.all(round.map(use))).toEqual(round.map((files) => files.map(textOf)));
        expect(bytesOnDisk()).toBe(cache.bytes);
        expect(cache.bytes).toBeLessThanOrEqual(limitBytes);
      }
    },
  );
  return fc.assert(property, { seed: 7, numRuns: 40 });
});

it('fetches a file once, and drops the least recently used', async () => {
  const { use, fetched } = openCache(80);
  await Promise.all([use(pick(2, 2)), use(pick(2))]);
  for (const index of [3, 2, 4, 2, 3]) await use(pick(index));
  expect(fetched).toEqual([2, 3, 4, 3]);
});

it('after a restart, keeps what is whole, and touches nothing that is not its own', async () => {
  const { store, use } = openCache(1000);
  await use(pick(1, 2, 3));
  writeFileSync(store.path(FILES[2]!), 'x'.repeat(20));
  writeFileSync(store.path(FILES[3]!), 'cut');
  const [partial, foreign] = [`${store.path(FILES[1]!)}.partial`, join(store.directory, 'notes.txt')];
  for (const path of [partial, foreign]) writeFileSync(path, '');
  const again = openCache(1000, store);
  expect(await again.use(pick(1, 2, 3))).toEqual(TEXTS.slice(1, 4));
  rmSync(store.path(FILES[1]!));
  await again.use(pick(1));
  expect([again.fetched.toSorted((a, b) => a - b), again.cache.bytes]).toEqual([[1, 2, 3], 60]);
  openCache(1, store);
  expect([partial, foreign, store.path(FILES[3]!)].map(existsSync)).toEqual([false, true, false]);
});

it.each(['x'.repeat(10), '1', '1'.repeat(11)])('stores nothing when the site sends %s', async (text) => {
  const { use, bytesOnDisk } = openCache(1000, undefined, () => text);
  expect([await use(pick(1)), bytesOnDisk()]).toEqual([[expect.stringContaining('damaged')], 0]);
});

it('rejects the job when the site is away, or the cache cannot be written', async () => {
  const away = openCache(1000, undefined, () => {
    throw new WorkerUnavailableError('unreachable', 'away');
  });
  await expect(away.use(pick(1))).rejects.toMatchObject({ trouble: 'unreachable' });
  const blocked = openCache(1000);
  mkdirSync(blocked.store.path(FILES[1]!), { recursive: true });
  await expect(blocked.use(pick(1))).rejects.toMatchObject({ trouble: 'cache' });
});

it('finds the files of a test set at any depth', () => {
  const checker = { files: [{ name: 'check.cpp', file: FILES[3] }], hash: '../outside', bytes: 1 };
  expect(
    findFiles({ tests: [{ input: FILES[1], answer: FILES[2], group: null }], comparison: { checker } }),
  ).toEqual(pick(1, 2, 3));
});

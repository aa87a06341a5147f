import { hash } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { extractZip, type FileStore } from '../../../judge/index.ts';
import { noteBackup, openScratch } from '../../../server/site/backup/scratch.ts';
import { sweepFiles } from '../../../server/site/file-sweeper.ts';
import { Database } from '../../../server/platform/database/database.ts';
import { openDatabase, openFiles } from '../../../server/platform/database/open.ts';
import { backUp, checkBackup, restore } from '../../../server/index.ts';
import type { SiteClient } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { inDatabase, TestSite } from '../../support/site.ts';
import { zipOf } from '../../support/zips.ts';

let site: TestSite;
let ali: SiteClient;
let database: Database;
let files: FileStore;
let archive: string;
let pathCount = 0;

const newPath = () => join(site.folder, `path-${++pathCount}`);

/** The content of each file under a folder, but for locks. */
function contentsOf(folder: string): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
    (name) => !name.endsWith('.lock') && statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

const hashesOf = (contents: Record<string, Buffer>) =>
  Object.fromEntries(Object.entries(contents).map(([name, bytes]) => [name, hash('sha256', bytes)]));

async function storeOld(text: string) {
  const file = await files.put(text);
  utimesSync(files.path(file), 0, 0);
  return file;
}

beforeAll(async () => {
  site = await TestSite.start();
  ali = await site.register('ali');
  await ali.verdict('sum', SOLUTIONS.right);
  [database, files] = [openDatabase(site.dataDirectory), openFiles(site.dataDirectory)];
  database.runScript('CREATE TABLE later_feature (data_json TEXT, remark TEXT) STRICT');
  ({ path: archive } = await backUp(site.dataDirectory, newPath()));
});
afterAll(async () => {
  database.close();
  await site.dispose();
});

describe('a stored file', () => {
  it('is kept and backed up when any JSON names it, and otherwise neither', async () => {
    const [nested, unused] = [await storeOld('nested'), await storeOld('unused')];
    // What a user types may look like a reference, and must not spoil a backup.
    const remark = `{"hash":"${'0'.repeat(64)}"}`;
    database.run(
      'INSERT INTO later_feature VALUES (?, ?)',
      JSON.stringify({ a: [{ b: nested }], remark }),
      remark,
    );
    const [out, restored] = [newPath(), newPath()];
    expect(await backUp(site.dataDirectory, out)).toMatchObject({ files: 7, lost: [] });
    await restore(out, restored);
    await sweepFiles(database, files);
    for (const store of [files, openFiles(restored)])
      expect([await store.has(nested), await store.has(unused)]).toEqual([true, false]);
    database.run('DELETE FROM later_feature');
  });

  it('that falls out of use during a backup is collected only after it', async () => {
    const file = await storeOld('a picture');
    database.run('INSERT INTO later_feature (data_json) VALUES (?)', JSON.stringify(file));
    let sweeping: Promise<void> | undefined;
    const onProgress = () => {
      database.run('DELETE FROM later_feature');
      sweeping ??= sweepFiles(database, files);
    };
    const { path, lost } = await backUp(site.dataDirectory, newPath(), { onProgress });
    await sweeping;
    expect([lost, await files.has(file), (await checkBackup(path)).files]).toEqual([[], true, 7]);
    await sweepFiles(database, files);
    expect(await files.has(file)).toBe(false);
  });

  it('that is lost or damaged is named, and the rest is saved', async () => {
    const [gone, damaged] = [await files.put('gone'), await files.put('right')];
    database.run('INSERT INTO later_feature (data_json) VALUES (?)', JSON.stringify([gone, damaged]));
    rmSync(files.path(gone));
    writeFileSync(files.path(damaged), 'wrong');
    const { path } = await backUp(site.dataDirectory, newPath());
    database.run('DELETE FROM later_feature');
    expect(await restore(path, newPath())).toMatchObject({ files: 6, lost: [gone.hash, damaged.hash] });
  });
});

describe('a backup', () => {
  it('is private, replaces no file unasked, and leaves nothing when it is stopped', async () => {
    const folder = newPath();
    mkdirSync(folder);
    const abort = new AbortController();
    const stopped = backUp(site.dataDirectory, folder, {
      signal: abort.signal,
      onProgress: () => abort.abort(),
    });
    await expect(stopped).rejects.toThrow(/No backup/);
    expect(readdirSync(folder)).toEqual([]);
    const { path } = await backUp(site.dataDirectory, folder);
    expect([path, statSync(path).mode & 0o777]).toEqual([
      expect.stringMatching(/hakam-[\dT-]+Z\.zip$/),
      0o600,
    ]);
    await expect(backUp(site.dataDirectory, path)).rejects.toThrow(/exists/);
    await backUp(site.dataDirectory, path, { force: true });
    expect(readdirSync(folder)).toHaveLength(1);
  });

  it("does not take a mistyped folder for a site, or replace the site's own database", async () => {
    const mistyped = newPath();
    await expect(backUp(mistyped, newPath())).rejects.toThrow(/There is no site in/);
    expect(existsSync(mistyped)).toBe(false);
    const own = join(site.dataDirectory, 'hakam.sqlite');
    await expect(backUp(site.dataDirectory, own, { force: true })).rejects.toThrow(/own database/);
  });
});

describe('restoring', () => {
  let parts: Record<string, Buffer>;
  let occupied: string;
  const fileName = () => Object.keys(parts).find((name) => name.startsWith('files/'))!;
  const without = (name: string) =>
    Object.fromEntries(Object.entries(parts).filter(([each]) => each !== name));
  const withManifest = (changes: object) => ({
    ...parts,
    'hakam-backup.json': JSON.stringify({ ...JSON.parse(String(parts['hakam-backup.json'])), ...changes }),
  });
  function saved(content: Buffer): string {
    const path = newPath();
    writeFileSync(path, content);
    return path;
  }
  function withDatabase(change: (bytes: Buffer) => void) {
    const bytes = Buffer.from(parts['hakam.sqlite']!);
    change(bytes);
    const measured = { hash: hash('sha256', bytes), bytes: bytes.length };
    return zipOf({ ...withManifest({ database: measured }), 'hakam.sqlite': bytes });
  }

  beforeAll(async () => {
    const unpacked = newPath();
    await extractZip(archive, unpacked, { name: archive });
    parts = contentsOf(unpacked);
    await restore(archive, (occupied = newPath()));
  });

  it.each<[string, () => Buffer, RegExp]>([
    ['is cut short', () => readFileSync(archive).subarray(0, -100), /not a whole Hakam backup/],
    ['is another zip', () => zipOf({ '1.in': '1 2' }), /has no hakam-backup.json/],
    ['lacks a file', () => zipOf(without(fileName())), /files.* is missing/],
    ['does not list a needed file', () => zipOf(withManifest({ files: [] })), /files.* is missing/],
    [
      'has a changed file',
      () => zipOf({ ...parts, [fileName()]: Buffer.alloc(parts[fileName()]!.length) }),
      /files.* is damaged/,
    ],
    [
      'names a path as a file',
      () => zipOf(withManifest({ files: [{ hash: '../../x', bytes: 0 }] })),
      /json is damaged/,
    ],
    ['has a newer format', () => zipOf(withManifest({ format: 2 })), /newer Hakam/],
    ['has a newer schema', () => withDatabase((bytes) => bytes.writeUInt32BE(999, 60)), /newer Hakam/],
    ['has a broken database', () => withDatabase((bytes) => bytes.fill(7, 4096, 8192)), /damaged|malformed/],
  ])('changes nothing when the archive %s', async (_, make, cause) => {
    const [path, before] = [saved(make()), contentsOf(occupied)];
    await expect(restore(path, occupied, { force: true })).rejects.toThrow(cause);
    await expect(checkBackup(path)).rejects.toThrow(cause);
    expect(hashesOf(contentsOf(occupied))).toEqual(hashesOf(before));
  });

  it('gives the same site or a refusal, whichever byte of the archive is changed', async () => {
    const whole = readFileSync(archive);
    const expected = hashesOf(without('hakam-backup.json'));
    const flips = fc.asyncProperty(fc.noBias(fc.nat(whole.length - 1)), async (index) => {
      const target = newPath();
      const flipped = Buffer.from(whole).fill(whole[index]! ^ 0x10, index, index + 1);
      const outcome = await restore(saved(flipped), target).then(
        () => 'restored',
        (error: Error) => error.name,
      );
      expect([outcome, existsSync(target) && hashesOf(contentsOf(target))]).toEqual(
        outcome === 'restored' ? [outcome, expected] : ['StartError', false],
      );
    });
    await fc.assert(flips, { seed: 7, numRuns: 60 });
  });

  it("leaves everything to the data folder's owner, whoever runs it", async () => {
    const target = newPath();
    mkdirSync(target);
    if (process.getuid!() === 0) chownSync(target, 65_534, 65_534);
    await restore(archive, target);
    const names = readdirSync(target, { recursive: true, encoding: 'utf8' });
    expect(new Set(names.map((name) => statSync(join(target, name)).uid))).toEqual(
      new Set([statSync(target).uid]),
    );
  });

  it('keeps off a running site, and sets a stopped one aside only when asked', async () => {
    await expect(restore(archive, site.dataDirectory, { force: true })).rejects.toThrow(/already running/);
    const stopped = new Database(join(occupied, 'hakam.sqlite'));
    stopped.run("UPDATE users SET username = 'newer'");
    stopped.close();
    const names = (folder: string) => inDatabase(folder, (each) => each.all('SELECT username FROM users'));
    await expect(restore(archive, occupied)).rejects.toThrow(/holds a site already/);
    expect(names(occupied)).toEqual([{ username: 'newer' }]);
    const { replaced = '' } = await restore(archive, occupied, { force: true });
    expect([names(occupied), names(replaced)]).toEqual([[{ username: 'ali' }], [{ username: 'newer' }]]);
    expect(contentsOf(join(replaced, 'files'))).toEqual(contentsOf(join(occupied, 'files')));
  });
});

describe('what a killed command left', () => {
  /** As it is after the kill: the system has dropped its lock. */
  function abandon(parent: string, name: string): string {
    mkdirSync(join(parent, name), { recursive: true });
    writeFileSync(join(parent, name, 'hakam.sqlite'), 'a copy');
    return parent;
  }

  it('goes at the next backup to that folder, unlike a running backup’s and the operator’s own', async () => {
    const folder = abandon(newPath(), '.hakam-backup-notes');
    const running = openScratch(folder, '.hakam-backup-');
    abandon(folder, basename(running.path));
    await backUp(site.dataDirectory, join(abandon(folder, '.hakam-backup-Ab12Cd'), 'new.zip'));
    expect(readdirSync(folder).sort()).toEqual(
      ['.hakam-backup-notes', basename(running.path), 'new.zip'].sort(),
    );
    running.remove();
  });

  it('goes at a backup to another folder, and at the start of the site', async () => {
    const folder = abandon(newPath(), '.hakam-backup-Ab12Cd');
    noteBackup(site.dataDirectory, folder);
    await backUp(site.dataDirectory, newPath());
    expect(readdirSync(folder)).toEqual([]);

    noteBackup(site.dataDirectory, abandon(folder, '.hakam-backup-Ab12Cd'));
    abandon(site.dataDirectory, 'restoring');
    writeFileSync(join(site.dataDirectory, 'hakam.schema-12.sqlite.0a-1b.partial'), 'a copy');
    await site.restart();
    expect(readdirSync(folder)).toEqual([]);
    expect(readdirSync(site.dataDirectory).filter((name) => /restoring|partial|pending/.test(name))).toEqual(
      [],
    );
  });
});

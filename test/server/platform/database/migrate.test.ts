import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { Database } from '../../../../server/platform/database/database.ts';
import { migrate } from '../../../../server/platform/database/migrate.ts';
import { openDatabase } from '../../../../server/platform/database/open.ts';
import { inDatabase, temporaryFolder } from '../../../support/site.ts';

let folder: string;
beforeEach(() => void (folder = temporaryFolder()));
afterEach(() => rmSync(folder, { recursive: true }));

it('keeps the migrations before a failed one and nothing of that one, and goes on once it is mended', () => {
  const database = new Database(':memory:');
  const tables = () =>
    database.all<{ name: string }>('SELECT name FROM sqlite_schema').map(({ name }) => name);
  writeFileSync(join(folder, '001-a.sql'), 'CREATE TABLE a (x);');
  writeFileSync(join(folder, '002-b.sql'), 'CREATE TABLE b (x); NONSENSE;');
  expect(() => migrate(database, folder)).toThrow(/syntax/);
  expect(tables()).toEqual(['a']);
  writeFileSync(join(folder, '002-b.sql'), 'CREATE TABLE b (x);');
  migrate(database, folder);
  expect(tables()).toEqual(['a', 'b']);
});

it('syncs every commit', () => {
  const database = openDatabase(folder);
  expect(database.one('SELECT * FROM pragma_journal_mode, pragma_synchronous')).toEqual({
    journal_mode: 'wal',
    synchronous: 2,
  });
  database.close();
});

it('refuses a database that is newer than the program', () => {
  inDatabase(folder, (database) => database.runScript('PRAGMA user_version = 999'));
  expect(() => openDatabase(folder)).toThrow(/newer Hakam/);
});

it('does not migrate a database that it cannot copy first', () => {
  inDatabase(folder, (database) => database.runScript('PRAGMA user_version = 1'));
  mkdirSync(join(folder, 'hakam.schema-1.sqlite'));
  expect(() => openDatabase(folder)).toThrow(/not upgraded, as it could not first be copied/);
  expect(inDatabase(folder, (database) => database.all('SELECT * FROM sqlite_schema'))).toEqual([]);
  expect(readdirSync(folder).sort()).toEqual(['hakam.schema-1.sqlite', 'hakam.sqlite']);
});

it('names the folder when its database is not one', () => {
  writeFileSync(join(folder, 'hakam.sqlite'), 'These are notes, and not a database.');
  expect(() => openDatabase(folder)).toThrow(`The data folder ${folder} cannot be used`);
});

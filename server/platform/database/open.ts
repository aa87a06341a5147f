import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { FileStore, packagePath } from '../../../judge/index.ts';
import { StartError } from '../start-error.ts';
import { Database } from './database.ts';
import { checkSchema, migrate } from './migrate.ts';
import { copyBeforeMigrating, removePartialCopies } from './safety-copy.ts';

export const DATABASE_NAME = 'hakam.sqlite';
export const FILES_NAME = 'files';
export const MIGRATIONS = packagePath('migrations');

/** Returns its path. For a command that must not take a mistyped folder for a new site. */
export function requireDatabase(dataDirectory: string): string {
  const path = join(dataDirectory, DATABASE_NAME);
  if (existsSync(path)) return path;
  throw new StartError(
    `There is no site in ${dataDirectory}: it has no ${DATABASE_NAME}. Name the folder with --data.`,
  );
}

export function openFiles(dataDirectory: string): FileStore {
  return new FileStore(resolve(dataDirectory, FILES_NAME));
}

/** Opens the data folder's database, creating and migrating it as needed. */
export function openDatabase(dataDirectory: string): Database {
  let database: Database | undefined;
  try {
    mkdirSync(dataDirectory, { recursive: true, mode: 0o700 });
    database = new Database(join(dataDirectory, DATABASE_NAME));
    // FULL syncs at every commit, so an acknowledged submission outlives a power cut too.
    database.runScript('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
    if (checkSchema(database, MIGRATIONS) > 0) copyBeforeMigrating(database, dataDirectory);
    migrate(database, MIGRATIONS);
    removePartialCopies(dataDirectory);
    return database;
  } catch (error) {
    database?.close();
    if (!(error instanceof Error && 'code' in error)) throw error;
    throw new StartError(`The data folder ${dataDirectory} cannot be used: ${error.message}`, {
      cause: error,
    });
  }
}

/** For a reader process, whose main process has opened the database already. */
export function openDatabaseToRead(dataDirectory: string): Database {
  const database = new Database(requireDatabase(dataDirectory));
  database.runScript('PRAGMA query_only = ON');
  database.stopBlocking();
  return database;
}

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '../start-error.ts';
import type { Database } from './database.ts';

function listMigrations(directory: string): string[] {
  const names = readdirSync(directory)
    .filter((name) => /^\d+-.*\.sql$/.test(name))
    .sort();
  const misplaced = names.find((name, index) => Number.parseInt(name, 10) !== index + 1);
  if (misplaced)
    throw new Error(`Migrations must be numbered from 1 with no gaps, but there is ${misplaced}.`);
  return names;
}

export function schemaVersion(database: Database): number {
  return database.one<{ user_version: number }>('PRAGMA user_version').user_version;
}

/** Returns how many migrations the database has yet to see. */
export function checkSchema(database: Database, directory: string): number {
  const [found, known] = [schemaVersion(database), listMigrations(directory).length];
  if (found <= known) return known - found;
  throw new StartError(
    `The database was made by a newer Hakam: its schema is ${found}, and this program knows ${known}. ` +
      'Nothing was changed. Upgrade Hakam to use it.',
  );
}

/** Applies the SQL files that the database has not seen, each in a transaction of its own. */
export function migrate(database: Database, directory: string): void {
  const names = listMigrations(directory);
  const found = names.length - checkSchema(database, directory);
  for (const [index, name] of names.entries()) {
    if (index < found) continue;
    database.transaction(() => {
      // Another process may have got here first.
      if (schemaVersion(database) > index) return;
      database.runScript(readFileSync(join(directory, name), 'utf8'));
      database.runScript(`PRAGMA user_version = ${index + 1}`);
    });
  }
}

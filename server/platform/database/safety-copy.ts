import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { StartError } from '../start-error.ts';
import type { Database } from './database.ts';
import { putInPlace } from './durable.ts';
import { schemaVersion } from './migrate.ts';

/** Keeps the database as the earlier release left it, which is the way back to that release. */
export function copyBeforeMigrating(database: Database, dataDirectory: string): void {
  const version = schemaVersion(database);
  if (version === 0) return;
  const path = join(dataDirectory, `hakam.schema-${version}.sqlite`);
  const partialPath = `${path}.${randomUUID()}.partial`;
  try {
    database.copyTo(partialPath);
    // Otherwise another process has begun to migrate, and made the copy before it did.
    if (schemaVersion(database) === version) putInPlace(partialPath, path);
  } catch (error) {
    const cause = (error as Error).message;
    throw new StartError(
      `The database was not upgraded, as it could not first be copied to ${path}: ${cause}`,
    );
  } finally {
    rmSync(partialPath, { force: true });
  }
}

/** Removes what a process left that was killed while it copied. Call it after migrating, when no copy is of use. */
export function removePartialCopies(dataDirectory: string): void {
  for (const name of readdirSync(dataDirectory))
    if (/^hakam\.schema-\d+\.sqlite\..*\.partial(-journal)?$/.test(name))
      rmSync(join(dataDirectory, name), { force: true });
}

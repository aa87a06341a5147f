import { type FileHandle, open, realpath } from 'node:fs/promises';

/**
 * Syncs SQLite's write-ahead log in libuv's threads, which is all that `synchronous = FULL` adds to a commit. SQLite
 * locks only its other files, so a second descriptor for this one is safe.
 */
export class LogSyncer {
  #file: FileHandle | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(private readonly databasePath: string) {}

  /** Resolves when all that has been committed is on disk. Callers who come during one sync share the next. */
  sync(): Promise<void> {
    return (this.#next ??= this.#after(async () => {
      this.#next = undefined;
      // SQLite follows a link to the database, and keeps the log beside its target.
      this.#file ??= await open(`${await realpath(this.databasePath)}-wal`, 'r+');
      await this.#file.datasync();
    }));
  }

  close(): void {
    void this.#after(async () => this.#file?.close());
  }

  #after(work: () => Promise<void>): Promise<void> {
    const done = this.#running.then(work);
    this.#running = done.catch(() => {});
    return done;
  }
}

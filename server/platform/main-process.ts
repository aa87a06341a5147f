/** Thrown in a reader process by whatever only the main process has. The request is then passed to that process. */
export class MainProcessNeeded extends Error {
  override readonly name = 'MainProcessNeeded';
}

/** A reader's database refuses every write, so a request that writes needs the main process too. */
export function needsMainProcess(error: unknown): boolean {
  return error instanceof MainProcessNeeded || (error as NodeJS.ErrnoException)?.code === 'SQLITE_READONLY';
}

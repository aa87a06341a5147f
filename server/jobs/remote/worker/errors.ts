import type { Trouble } from '../protocol.ts';

/** This worker cannot do this job, which goes back to the site. */
export class JobRejectedError extends Error {}

/** This worker can do no job for now, so it takes none until the cause has passed. */
export class WorkerUnavailableError extends JobRejectedError {
  constructor(
    readonly trouble: Trouble,
    message: string,
  ) {
    super(message);
  }
}

/** The site's own copy of a file is lost or damaged, so no worker could do better. */
export class BadFileError extends Error {
  override readonly name = 'BadFileError';
}

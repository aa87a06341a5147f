import type { Trouble } from '../queue/protocol.ts';

/** This worker cannot do the job now. The job goes back, and the worker takes no other until that has passed. */
export class Setback extends Error {
  override readonly name = 'Setback';
  readonly trouble: Trouble;

  constructor(trouble: Trouble, message: string) {
    super(message);
    this.trouble = trouble;
  }
}

/** The site's own copy of a file is lost or damaged, so no worker could do better. */
export class BadFile extends Error {
  override readonly name = 'BadFile';
}

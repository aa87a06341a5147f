import type { Trouble } from '../protocol.ts';

/** This worker cannot do this job, which goes back to the site. */
export class HandBack extends Error {}

/** Nor could it do another, so it takes none until that has passed. */
export class Setback extends HandBack {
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

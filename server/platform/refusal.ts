import { isLockedOut } from './database/write-lock.ts';
import { isFullDisk } from './full-disk.ts';
import { createTranslator, type Phrase } from './i18n/index.ts';

export type RefusalKind =
  | 'invalid'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'too-many'
  | 'busy'
  | 'no-space';

export interface RefusalDetails {
  /** The form field at fault. */
  field?: string;
  retryAfterSeconds?: number;
}

/** A service's no. It holds a phrase and not a text, so that each caller can speak its user's language. */
export class Refusal extends Error {
  override readonly name = 'Refusal';

  constructor(
    readonly kind: RefusalKind,
    readonly phrase: Phrase,
    readonly details: RefusalDetails = {},
  ) {
    super(createTranslator('en').say(phrase));
  }
}

/** The refusal that an error amounts to, if any. A full disk or a locked database is one, wherever it is met. */
export function refusalIn(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (isLockedOut(error)) return new Refusal('busy', ['refusal.locked'], { retryAfterSeconds: 10 });
  return isFullDisk(error)
    ? new Refusal('no-space', ['refusal.no-space'], { retryAfterSeconds: 60 })
    : undefined;
}

/** For a `catch` that shows refusals and lets faults through. */
export function asRefusal(error: unknown): Refusal {
  const refusal = refusalIn(error);
  if (refusal) return refusal;
  throw error;
}

import { Refusal } from '../platform/index.ts';

/** `seen` is the stamp that a form was drawn with. The refused form is drawn with `current`, beside what is stored. */
export function checkSeen(seen: string | undefined, current: string): void {
  if (seen !== undefined && seen !== current) throw new Refusal('conflict', ['class.stale-form']);
}

export function isStale(refusal: Refusal | undefined): boolean {
  return refusal?.phrase[0] === 'class.stale-form';
}

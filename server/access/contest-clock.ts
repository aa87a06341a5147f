/** A contest includes its first millisecond, and not its last. */
export interface Span {
  startsAt: number;
  endsAt: number;
}

export type Phase = 'upcoming' | 'running' | 'ended';

export function phaseOf({ startsAt, endsAt }: Span, now: number): Phase {
  if (now < startsAt) return 'upcoming';
  return now < endsAt ? 'running' : 'ended';
}

/** A virtual contestant has the same length of time, from a start of their own. */
export function spanOf({ startsAt, endsAt }: Span, virtualStart: number | null = null): Span {
  return virtualStart === null
    ? { startsAt, endsAt }
    : { startsAt: virtualStart, endsAt: virtualStart + endsAt - startsAt };
}

/** From the freeze until the reveal has ended. */
export function isFrozen(
  { freezeAt, isRevealed }: { freezeAt: number | null; isRevealed: boolean },
  now: number,
): boolean {
  return freezeAt !== null && now >= freezeAt && !isRevealed;
}

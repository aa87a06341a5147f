const DAY_MS = 86_400_000;
const LOCAL_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d)(:\d\d)?(?:\.\d+)?$/;

const clocks = new Map<string, Intl.DateTimeFormat>();

/** What the zone's clocks show, in the form `2026-03-21T10:00:00`. */
function clockAt(epochMs: number, timeZone: string): string {
  let clock = clocks.get(timeZone);
  // Swedish writes dates as ISO 8601 does.
  clock ??= new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
  clocks.set(timeZone, clock);
  return clock.format(epochMs).replace(' ', 'T');
}

/** The zone's usual name, or nothing when there is no such zone. */
export function timeZoneNamed(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** For a `datetime-local` field. It has seconds only where they are not zero. */
export function toLocalTime(epochMs: number, timeZone: string): string {
  return clockAt(epochMs, timeZone).replace(/:00$/, '');
}

/** Nothing for a time that the zone's clocks never show. Of one that they show twice, the earlier. */
export function parseLocalTime(text: string, timeZone: string): number | undefined {
  const [, day, time, seconds = ':00'] = LOCAL_TIME.exec(text.trim()) ?? [];
  const wanted = `${day}T${time}${seconds}`;
  const asUtc = Date.parse(`${wanted}Z`);
  if (Number.isNaN(asUtc)) return undefined;
  // The offsets of a day before and a day after cover both sides of a change of the clocks.
  return [asUtc - DAY_MS, asUtc + DAY_MS]
    .map((near) => asUtc - (Date.parse(`${clockAt(near, timeZone)}Z`) - near))
    .find((epochMs) => !Number.isNaN(epochMs) && clockAt(epochMs, timeZone) === wanted);
}

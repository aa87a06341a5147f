import { Temporal } from 'temporal-polyfill';

/** Temporal takes more forms than a field holds, such as a bare date or one with an offset. */
const LOCAL_TIME = /^[1-9]\d{3}-\d\d-\d\d[T ]\d\d:\d\d(?::[0-5]\d)?(?=(?:\.\d+)?$)/;

/** The zone's usual name, or nothing when there is no such zone. */
export function timeZoneNamed(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

export function zonedTime(epochMs: number, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(epochMs).toZonedDateTimeISO(timeZone);
}

/** For a `datetime-local` field. It has seconds only where they are not zero. */
export function toLocalTime(epochMs: number, timeZone: string): string {
  const time = zonedTime(epochMs, timeZone).toPlainDateTime();
  return time.toString({ smallestUnit: time.second === 0 ? 'minute' : 'second' });
}

/** Nothing for a time that the zone's clocks never show. Of one that they show twice, the earlier. */
export function parseLocalTime(text: string, timeZone: string): number | undefined {
  try {
    const wanted = Temporal.PlainDateTime.from(LOCAL_TIME.exec(text.trim())?.[0] ?? '');
    const time = wanted.toZonedDateTime(timeZone, { disambiguation: 'earlier' });
    return wanted.equals(time.toPlainDateTime()) ? time.epochMilliseconds : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** A deadline is shown to the minute, so it is held against the minute in which something happened. */
export function startOfMinute(epochMs: number): number {
  return Math.floor(epochMs / 60_000) * 60_000;
}

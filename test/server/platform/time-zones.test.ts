import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLocalTime, timeZoneNamed, toLocalTime } from '../../../server/platform/time-zones.ts';

test.each([
  ['2027-03-21T10:00', 'Asia/Tashkent', '2027-03-21T05:00:00.000Z'],
  ['2027-03-21 00:30:15', 'Asia/Tashkent', '2027-03-20T19:30:15.000Z'],
  ['2027-10-31T02:30', 'Europe/Berlin', '2027-10-31T00:30:00.000Z'],
  ['2027-03-28T02:30', 'Europe/Berlin', undefined],
  ['2027-02-30T10:00', 'UTC', undefined],
  ['0001-01-01T10:00', 'UTC', undefined],
  ['21.03.2027 10:00', 'UTC', undefined],
])('%s in %s is %s', (text, zone, instant) => {
  expect(parseLocalTime(text, zone)).toBe(instant && Date.parse(instant));
});

test('a time that is shown and read again shows the same', () => {
  const zones = fc.constantFrom('Asia/Tashkent', 'America/New_York', 'Australia/Lord_Howe');
  fc.assert(
    fc.property(fc.integer({ min: 1.7e9, max: 2e9 }), zones, (seconds, zone) => {
      const shown = toLocalTime(seconds * 1000, zone);
      expect(toLocalTime(parseLocalTime(shown, zone)!, zone)).toBe(shown);
    }),
    { seed: 9 },
  );
});

test('zones are known by name, in any case', () => {
  expect([timeZoneNamed('asia/tashkent'), timeZoneNamed('Asia/Nowhere')]).toEqual([
    'Asia/Tashkent',
    undefined,
  ]);
});

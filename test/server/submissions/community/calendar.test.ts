import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Calendar } from '../../../../server/submissions/community/calendar.ts';

const NOW = Date.parse('2026-11-20T12:00Z');

function activeDays(calendar: Calendar, times: number[], now = NOW) {
  const { months } = calendar.activity(now, (start) => times.filter((time) => time >= start));
  return months.flatMap(({ days }) => days).filter(({ count }) => count > 0);
}

it('holds twelve months, and ends today', () => {
  const { months } = new Calendar('UTC').activity(NOW, () => []);
  expect(months.map(({ days }) => days.length)).toEqual([31, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 20]);
  // 1 December 2025 is a Monday, and 1 November 2026 a Sunday.
  expect([months[0]!.firstWeekday, months[11]!.firstWeekday]).toEqual([0, 6]);
});

it("moves on at the site's midnight", () => {
  const calendar = new Calendar('Asia/Tashkent');
  const midnight = Date.parse('2026-11-30T19:00Z');
  expect(activeDays(calendar, [midnight - 1], midnight - 1)).toEqual([{ date: '2026-11-30', count: 1 }]);
  expect(activeDays(calendar, [midnight - 1, midnight], midnight)).toEqual([
    { date: '2026-11-30', count: 1 },
    { date: '2026-12-01', count: 1 },
  ]);
});

it.each(['Asia/Kathmandu', 'Europe/Berlin', 'America/Santiago', 'Pacific/Kiritimati', 'Pacific/Pago_Pago'])(
  'puts each moment on its day in %s',
  (timeZone) => {
    const calendar = new Calendar(timeZone);
    const dates = new Intl.DateTimeFormat('en-CA', { timeZone });
    const moment = fc
      .tuple(fc.nat(340 * 96), fc.nat(1))
      .map(([quarters, ms]) => NOW - quarters * 900_000 - ms);
    fc.assert(
      fc.property(moment, (time) => {
        expect(activeDays(calendar, [time])).toEqual([{ date: dates.format(time), count: 1 }]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  },
);

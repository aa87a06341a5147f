import { zonedTime } from '../../platform/index.ts';

const DAY_MS = 86_400_000;
const MONTHS = 12;

export interface ActivityDay {
  /** As `2026-03-21`. */
  date: string;
  count: number;
}

export interface ActivityMonth {
  /** Of its first day, with 0 for Monday. */
  firstWeekday: number;
  count: number;
  days: ActivityDay[];
}

export interface Activity {
  months: ActivityMonth[];
  count: number;
  activeDayCount: number;
}

interface Day {
  date: string;
  startsAt: number;
}

/** The last twelve months, as the days fall in one time zone. */
export class Calendar {
  #days: Day[] = [];

  constructor(private readonly timeZone: string) {}

  /** Counts the moments that `timesSince` gives, by day. */
  activity(now: number, timesSince: (start: number) => number[]): Activity {
    const days = this.#daysUpTo(now);
    const start = days[0]!.startsAt;
    const counted = days.map(({ date }) => ({ date, count: 0 }));
    for (const time of timesSince(start)) {
      // Clock changes make some days longer or shorter, so begin past the day and step back to it.
      let index = Math.min(Math.floor((time - start) / DAY_MS) + 1, days.length - 1);
      while (days[index]!.startsAt > time) index--;
      counted[index]!.count++;
    }
    const months = inMonths(counted);
    return {
      months,
      count: months.reduce((sum, { count }) => sum + count, 0),
      activeDayCount: counted.filter(({ count }) => count > 0).length,
    };
  }

  #daysUpTo(now: number): Day[] {
    const today = zonedTime(now, this.timeZone).toPlainDate();
    if (this.#days.at(-1)?.date === today.toString()) return this.#days;
    const first = today.with({ day: 1 }).subtract({ months: MONTHS - 1 });
    this.#days = Array.from({ length: first.until(today).days + 1 }, (_, days) => {
      const date = first.add({ days });
      return { date: date.toString(), startsAt: date.toZonedDateTime(this.timeZone).epochMilliseconds };
    });
    return this.#days;
  }
}

function inMonths(days: ActivityDay[]): ActivityMonth[] {
  const months: ActivityMonth[] = [];
  for (const day of days) {
    if (day.date.endsWith('-01')) {
      months.push({ firstWeekday: (new Date(day.date).getUTCDay() + 6) % 7, count: 0, days: [] });
    }
    const month = months.at(-1)!;
    month.days.push(day);
    month.count += day.count;
  }
  return months;
}

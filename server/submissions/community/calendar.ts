const DAY_MS = 86_400_000;
/** Every zone's offset is a whole number of quarter hours. */
const QUARTER_HOUR_MS = 900_000;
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
  readonly #dates: Intl.DateTimeFormat;
  #days: Day[] = [];

  constructor(timeZone: string) {
    // Swedish writes dates as ISO 8601 does.
    this.#dates = new Intl.DateTimeFormat('sv', { timeZone });
  }

  /** Counts the moments that `timesSince` gives, by day. */
  activity(now: number, timesSince: (start: number) => number[]): Activity {
    const days = this.#daysUpTo(this.#dates.format(now));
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

  #daysUpTo(today: string): Day[] {
    if (this.#days.at(-1)?.date === today) return this.#days;
    const last = new Date(today);
    const first = Date.UTC(last.getUTCFullYear(), last.getUTCMonth() - MONTHS + 1);
    this.#days = Array.from({ length: (last.getTime() - first) / DAY_MS + 1 }, (_, index) => {
      const date = new Date(first + index * DAY_MS).toISOString().slice(0, 10);
      return { date, startsAt: this.#startOf(date) };
    });
    return this.#days;
  }

  /** By bisection, as some zones skip midnight when their clocks change. */
  #startOf(date: string): number {
    let before = Date.parse(date) - 64 * QUARTER_HOUR_MS;
    for (let step = 64 * QUARTER_HOUR_MS; step >= QUARTER_HOUR_MS; step /= 2) {
      if (this.#dates.format(before + step) < date) before += step;
    }
    return before + QUARTER_HOUR_MS;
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

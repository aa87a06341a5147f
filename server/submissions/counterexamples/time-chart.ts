import { sizeMeasureOf, type Timing } from '../../../judge/index.ts';

/** Places are shares of the plot's width and height, in per cent, from its top left. */
interface Tick {
  value: number;
  at: number;
}

export interface TimeChart {
  measure: 'bytes' | 'size';
  points: (Timing & { x: number; y: number; referenceY: number })[];
  xTicks: Tick[];
  yTicks: Tick[];
  limitY: number;
}

const MAX_TICKS = 4;

/** Logarithmic, so that linear and quadratic growth are both straight lines, of different slopes. */
function scale(low: number, high: number): { place: (value: number) => number; ticks: number[] } {
  const [from, to] = [Math.floor(Math.log10(low)), Math.log10(Math.max(high, 10 * low))];
  const step = Math.ceil((Math.floor(to) - from + 1) / MAX_TICKS);
  const ticks: number[] = [];
  for (let power = from; power <= to; power += step) ticks.push(10 ** power);
  const place = (value: number): number => (100 * (Math.log10(Math.max(value, 1)) - from)) / (to - from);
  return { place: (value) => Math.round(10 * Math.min(100, place(value))) / 10, ticks };
}

export function timeChart(timings: Timing[], timeLimitMs: number): TimeChart | undefined {
  if (timings.length < 2) return undefined;
  const measure = sizeMeasureOf(timings);
  const sorted = timings.toSorted((a, b) => a[measure] - b[measure]);
  const across = scale(Math.max(1, sorted[0]![measure]), sorted.at(-1)![measure]);
  const up = scale(1, 2 * timeLimitMs);
  const yOf = (ms: number): number => 100 - up.place(ms);
  return {
    measure,
    points: sorted.map((timing) => ({
      ...timing,
      x: across.place(timing[measure]),
      y: yOf(timing.timeMs),
      referenceY: yOf(timing.referenceMs),
    })),
    xTicks: across.ticks.map((value) => ({ value, at: across.place(value) })),
    yTicks: up.ticks.map((value) => ({ value, at: yOf(value) })),
    limitY: yOf(timeLimitMs),
  };
}

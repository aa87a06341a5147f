import { expect, test } from 'vitest';
import { timeChart } from '../../../../server/submissions/counterexamples/time-chart.ts';

const timing = (size: number, bytes: number, timeMs: number) => ({
  size,
  bytes,
  timeMs,
  referenceMs: 0,
  isOverLimit: false,
});

test('points and ticks share one logarithmic scale', () => {
  const chart = timeChart([timing(9, 10_000, 1000), timing(1, 5, 1), timing(2, 100, 10)], 500)!;
  expect(chart.xTicks).toEqual([
    { value: 1, at: 0 },
    { value: 100, at: 50 },
    { value: 10_000, at: 100 },
  ]);
  expect(chart.points.map(({ x, y, referenceY }) => [x, Math.round(y), referenceY])).toEqual([
    [17.5, 100, 100],
    [50, 67, 100],
    [100, 0, 100],
  ]);
});

test("an input of a few numbers is measured by the generator's size", () => {
  expect(timeChart([timing(10, 3, 1), timing(1e6, 8, 900)], 1000)?.measure).toBe('size');
});

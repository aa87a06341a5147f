import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Channel, type EventStream } from '../../../server/platform/index.ts';

let told: number[];
let isOverloaded: boolean;
let channel: Channel;

beforeEach(() => {
  vi.useFakeTimers();
  [told, isOverloaded] = [[], false];
  channel = new Channel(
    'news',
    () => true,
    100,
    () => isOverloaded,
  );
  for (let number = 0; number < 300; number++)
    channel.add({ send: () => told.push(number) } as unknown as EventStream);
});
afterEach(() => vi.useRealTimers());

it('tells a crowd at its rate, and nobody twice before everybody once', () => {
  channel.publish();
  vi.advanceTimersByTime(999);
  expect(told).toHaveLength(100);
  channel.publish();
  vi.runAllTimers();
  expect(told).toEqual(Array.from({ length: 400 }, (_, index) => index % 300));
});

it('slows down to a tenth while the site is overloaded', () => {
  isOverloaded = true;
  channel.publish();
  vi.advanceTimersByTime(999);
  expect(told).toHaveLength(10);
});

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDecimal, readInteger } from '../../../server/platform/forms/field-readers.ts';
import { readRanges } from '../../../server/problems/authoring/tests/number-ranges.ts';

const decimal = (typed: string) => readDecimal({ typed }, 'typed', 1e9);
const integer = (typed: string) => readInteger({ typed }, 'typed', 0, 1e9);

it.each([
  ['1,000', 1000],
  ['1 000,5', 1000.5],
  ['1,234.5', 1234.5],
  ['0,001', 0.001],
  ['1,0005', 1.0005],
  ['30,5', 30.5],
  ['33.333', 33.333],
  ['1e-6', 1e-6],
])('reads %j as %d', (typed, value) => expect(decimal(typed)).toBe(value));

it('refuses a number that could be another', () => {
  expect(() => decimal('1,500')).toThrow('Type 1500 or 1.5.');
  for (const typed of ['1.000', '0x10', '1 2', '1,2,3', '-1']) expect(() => decimal(typed)).toThrow(/Type/);
  for (const typed of ['1 2', '1,5', '1.000']) expect(() => integer(typed)).toThrow(/whole number/);
  expect(() => readRanges('1-1,000', 'seeds')).toThrow(/ranges/);
});

it('reads a whole number as any of the languages prints it', () => {
  fc.assert(
    fc.property(fc.nat(1e9), fc.constantFrom('uz', 'en', 'ru'), (value, locale) => {
      expect(integer(value.toLocaleString(locale))).toBe(value);
    }),
    { seed: 1 },
  );
});

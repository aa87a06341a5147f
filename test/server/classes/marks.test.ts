import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY_MS, extended, type Terms } from '../../../server/classes/assignments/assignment.ts';
import { type Attempt, isDone, markOf } from '../../../server/classes/gradebook/marks.ts';

const DUE = 10 * DAY_MS;
const TERMS: Record<string, Terms> = {
  refuse: { lateRule: 'refuse', dueAt: DUE, closesAt: DUE, percentADay: 0 },
  flag: { lateRule: 'flag', dueAt: DUE, closesAt: DUE + 5 * DAY_MS, percentADay: 0 },
  deduct: { lateRule: 'deduct', dueAt: DUE, closesAt: DUE + 5 * DAY_MS, percentADay: 30 },
};

const MINUTE_MS = 60_000;

const sent = (
  lateMs: number,
  share = 1,
  verdict: Attempt['verdict'] = share === 1 ? 'AC' : 'WA',
): Attempt => ({
  id: lateMs,
  createdAt: DUE + lateMs,
  verdict,
  share,
  testSetId: 1,
});

it.each([
  ['refuse', 0, 100],
  ['refuse', 59_999, 100],
  ['refuse', MINUTE_MS, undefined],
  ['flag', 5 * DAY_MS, 100],
  ['flag', 5 * DAY_MS + MINUTE_MS, undefined],
  ['deduct', 20_000, 100],
  ['deduct', MINUTE_MS, 70],
  ['deduct', DAY_MS, 70],
  ['deduct', DAY_MS + MINUTE_MS, 40],
  ['deduct', 4 * DAY_MS, 0],
])('under %s, a right solution %i ms late earns %s', (rule, lateMs, value) => {
  expect(markOf([sent(lateMs)], TERMS[rule]!).value).toBe(value);
});

it('keeps a partial mark that is better than a late full one', () => {
  expect(markOf([sent(-1, 0.75), sent(MINUTE_MS)], TERMS.deduct!)).toMatchObject({
    value: 75,
    counted: { id: -1 },
  });
});

it('does not call work late because it was sent again', () => {
  expect(markOf([sent(-1), sent(MINUTE_MS)], TERMS.flag!).counted?.daysLate).toBe(0);
});

it('takes neither a judge error nor a waiting submission for a zero', () => {
  const mark = markOf([sent(-2, 0, 'JE'), sent(-1, 0, null)], TERMS.flag!);
  expect(mark).toMatchObject({ value: undefined, states: ['pending', 'judge-error'] });
});

it('tells of a judge error that was sent before the accepted solution became late', () => {
  const statesAfter = (lateMs: number) => markOf([sent(-2, 0, 'JE'), sent(lateMs)], TERMS.deduct!).states;
  expect([statesAfter(-1), statesAfter(MINUTE_MS)]).toEqual([[], ['judge-error']]);
});

it('lets an override of zero stand over a full mark', () => {
  expect(markOf([sent(-1)], TERMS.flag!, { mark: 0, comment: 'Copied' }).value).toBe(0);
});

it('leaves the mark to the judge under a comment alone', () => {
  const comment = { mark: null, comment: 'Mind the overflow' };
  const marks = [
    markOf([sent(-2, 0)], TERMS.flag!, comment),
    markOf([sent(-2, 0), sent(-1)], TERMS.flag!, comment),
  ];
  expect(marks.map((mark) => [mark.value, isDone(mark)])).toEqual([
    [0, false],
    [100, true],
  ]);
});

it.each([
  ['deduct', null, 70],
  ['flag', null, 100],
  ['flag', 20 * DAY_MS + DUE, undefined],
  ['refuse', null, undefined],
  ['refuse', 30 * DAY_MS + DUE, undefined],
])(
  'keeps the rule %s through an extension past the closing time, which closes at %s',
  (rule, closesAt, value) => {
    const terms = extended(TERMS[rule]!, { dueAt: DUE + 20 * DAY_MS, closesAt });
    const valueAfter = (days: number) => markOf([sent(days * DAY_MS)], terms).value;
    expect([valueAfter(20), valueAfter(21), valueAfter(26)]).toEqual([100, value, undefined]);
  },
);

it('never lowers a mark for another try or an extension', () => {
  const attempts = fc
    .array(fc.tuple(fc.integer({ min: -DAY_MS, max: 7 * DAY_MS }), fc.constantFrom(0, 0.2, 1 / 3, 1)))
    .map((list) => list.toSorted(([a], [b]) => a - b).map(([lateMs, share]) => sent(lateMs, share)));
  fc.assert(
    fc.property(
      attempts,
      fc.constantFrom(...Object.values(TERMS)),
      fc.nat(20 * DAY_MS),
      (list, terms, until) => {
        const { value = 0 } = markOf(list, terms);
        expect(value).toBeLessThanOrEqual(100);
        expect(markOf(list.slice(0, -1), terms).value ?? 0).toBeLessThanOrEqual(value);
        expect(
          markOf(list, extended(terms, { dueAt: until, closesAt: null })).value ?? 0,
        ).toBeGreaterThanOrEqual(value);
      },
    ),
    { seed: 9 },
  );
});

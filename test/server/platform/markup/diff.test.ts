import fc from 'fast-check';
import { expect, it } from 'vitest';
import { textSource } from '../../../../judge/compare/bytes.ts';
import { compare } from '../../../../judge/compare/compare.ts';
import { diffOutput, type DiffRow } from '../../../../server/platform/markup/diff.ts';
import { markWhitespace } from '../../../../server/platform/markup/whitespace.ts';

function diffOf(expected: string, actual: string, mode: 'lines' | 'tokens' = 'lines') {
  const mismatch = compare({ mode }, textSource(expected), textSource(actual));
  const texts = { expected: { text: expected, isCut: false }, actual: { text: actual, isCut: false } };
  return diffOutput(mismatch && { kind: 'mismatch', mismatch }, texts, mode === 'lines');
}

const spell = (rows: DiffRow[]) =>
  rows.map(
    ({ pieces }) => pieces?.map(({ text, isMarked }) => (isMarked ? `[${text}]` : text)).join('') ?? 'END',
  );

it.each([
  ['1 2 3\n4 5\n6\n', '1 0 0\n4 5\n7\n', ['1 [2] [3]', '4 5', '[6]'], ['1 [0] [0]', '4 5', '[7]']],
  ['1\n2\n', '1\n', ['1', '[2]'], ['1', 'END']],
])('marks each token in which %j and %j differ', (expected, actual, ...sides) => {
  const diff = diffOf(expected, actual)!;
  expect([spell(diff.expected), spell(diff.actual)]).toEqual(sides);
});

it('marks only the first difference where line breaks are free', () => {
  expect(spell(diffOf('1 2\n3\n', '0\n2 3\n', 'tokens')!.actual)).toEqual(['[0]', '2 3']);
});

it('shows only a window of long texts', () => {
  expect(diffOf('1\n'.repeat(100_000), '2\n'.repeat(100_000))!.actual.length).toBeLessThan(10);
});

it('shows short texts whole and unchanged, with a difference in one of them', () => {
  const lines = fc.array(fc.string({ unit: fc.constantFrom('a', 'я', ' ', '\t'), maxLength: 6 }), {
    maxLength: 6,
  });
  const property = fc.property(lines, lines, (...given) => {
    const [expected, actual] = given.map((side) => side.map((line) => `${line}\n`).join(''));
    const diff = diffOf(expected!, actual!);
    fc.pre(diff !== undefined);
    const sides = [diff.expected, diff.actual];
    const shown = sides.map((rows) =>
      rows.flatMap(({ pieces }) => pieces?.map(({ text }) => text).join('') ?? []),
    );
    expect(shown).toEqual(given);
    expect(sides.flat().some(({ differs }) => differs)).toBe(true);
  });
  fc.assert(property, { seed: 4, numRuns: 500 });
});

it('wraps characters that have no ink, and escapes the rest', () => {
  expect(markWhitespace('<a  b\t\u00a0\n')).toBe(
    '&lt;a<span class="spaces">  </span>b<span class="tab">\t</span><span class="odd-space">\u00a0</span>\n',
  );
});

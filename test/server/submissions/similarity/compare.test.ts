import { readdirSync, readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { languageOfFileName, listBundledProblems, type SourceLanguage } from '../../../../judge/index.ts';
import { readSamples } from '../../../../server/problems/index.ts';
import { GENERIC_STARTERS } from '../../../../server/problems/catalog/starters.ts';
import { compareAll, sharedLines } from '../../../../server/submissions/similarity/compare.ts';
import { type Token, tokenize } from '../../../../server/submissions/similarity/tokens.ts';
import { examine } from '../../../../server/submissions/similarity/worker.ts';
import { DISGUISED, HONEST, ORIGINAL } from '../../../support/copies.ts';

const read = (text: string, language: SourceLanguage = 'javascript') => tokenize({ text, language });
const texts = (tokens: Token[]) => tokens.map(({ text }) => text);
const STARTERS = [read(GENERIC_STARTERS.javascript), read(GENERIC_STARTERS.typescript, 'typescript')];

it('sees through renaming, reformatting and added types, and leaves an honest solution alone', () => {
  const programs = [read(HONEST), read(ORIGINAL), read(DISGUISED, 'typescript')];
  expect(compareAll(programs, STARTERS)).toEqual({
    pairs: [{ left: 1, right: 2, similarity: 1 }],
    pairCount: 1,
    short: [],
  });
});

it.each([
  [
    'class A { n = 1; constructor(x) {} }',
    'abstract class B<T> implements C { private readonly m: T = 1; k!: T; constructor(public y?: T) {} abstract f(): void }',
  ],
  [
    'const f = function (a) { return a.b }',
    'import type { X } from "x"; declare const z: X; export const g = (c: X): X => { return (<any>c satisfies X)?.d }',
  ],
  ['x = { a, b: 16 }', '"use strict"; y = { c: c, d: 0x10 }'],
])('reads %s as it does the same in disguise', (plain, typed) => {
  expect(texts(read(typed, 'typescript'))).toEqual(texts(read(plain)));
});

it('finds every bundled solution again after a minifier has renamed it and put it on one line', () => {
  const sources = listBundledProblems().flatMap(({ directory }) => {
    const folder = `${directory}/submissions/accepted`;
    return readdirSync(folder)
      .filter((name) => /\.c?js$/.test(name))
      .map((name) => readFileSync(`${folder}/${name}`, 'utf8'));
  });
  expect(sources.length).toBeGreaterThan(19);
  for (const source of sources) {
    const { code } = transformSync(source, { minifyWhitespace: true, minifyIdentifiers: true });
    expect(texts(read(code.replaceAll('void 0', 'undefined')))).toEqual(texts(read(source)));
  }
});

it('reports an exact copy of every solution of every bundled problem, however short', () => {
  const starters = [{ language: 'javascript' as const, text: GENERIC_STARTERS.javascript }, ...readSamples()];
  const ways = new Set<string>();
  for (const { directory } of listBundledProblems()) {
    const folder = `${directory}/submissions/accepted`;
    for (const name of readdirSync(folder)) {
      const language = languageOfFileName(name)!;
      const copy = { language, text: readFileSync(`${folder}/${name}`, 'utf8') } as const;
      const { pairs, identical } = examine({ sources: [copy, { language, text: HONEST }, copy], starters });
      const found = [
        ...pairs.map(({ left, right }) => [left, right]),
        ...identical.map(({ places }) => places),
      ];
      expect([folder, name, found]).toEqual([folder, name, [[0, 2]]]);
      ways.add(pairs.length > 0 ? 'scored' : 'identical');
    }
  }
  expect(ways).toEqual(new Set(['scored', 'identical']));
});

it('lists exact copies that the best hundred pairs have no room for', () => {
  const sources = [HONEST, HONEST, ...Array.from({ length: 15 }, () => ORIGINAL)];
  const { identical } = examine({
    sources: sources.map((text) => ({ text, language: 'javascript' })),
    starters: [],
  });
  expect(identical.map(({ places }) => places.length)).toEqual([2, 15]);
});

it('still finds a copy with a line added and another moved', () => {
  const edited = ORIGINAL.replace('  let carry = 0;\n', '')
    .replace('  const digits', '  let carry = 0;\n  const digits')
    .replace('    digits.push', '    console.error(place);\n    digits.push');
  expect(compareAll([read(ORIGINAL), read(edited)], STARTERS).pairs[0]?.similarity).toBeGreaterThan(0.8);
});

it('leaves starter code out', () => {
  const programs = [read(`${ORIGINAL}console.log(1)`), read(`${ORIGINAL}while (a) b++`)];
  expect(compareAll(programs, []).pairCount).toBe(1);
  expect(compareAll(programs, [read(ORIGINAL)])).toEqual({ pairs: [], pairCount: 0, short: [0, 1] });
});

it('marks the shared lines of each side, and not the starter’s', () => {
  const spans = sharedLines([read(ORIGINAL), read(DISGUISED, 'typescript')], STARTERS).map((lines) => [
    lines[0],
    lines.at(-1),
  ]);
  expect(spans).toEqual([
    [4, 21],
    [8, 21],
  ]);
});

it('reports a whole class that shares one solution', () => {
  const { pairs, pairCount } = compareAll(
    Array.from({ length: 30 }, () => read(ORIGINAL)),
    STARTERS,
  );
  expect([pairs.length, pairCount]).toEqual([100, 435]);
});

it('scores two programs by the tokens that lie in common runs, whatever else is compared', () => {
  const block = fc.nat(7).map((kind) => Array.from({ length: 7 }, (_, place) => `t${kind}.${place}`));
  const program = fc.array(block, { minLength: 6, maxLength: 14 }).map((blocks) => blocks.flat());
  function covered(own: string[], other: string[]) {
    const runs = own
      .slice(11)
      .map((_, start) => ` ${other.join(' ')} `.includes(` ${own.slice(start, start + 12).join(' ')} `));
    return own.filter((_, place) => runs.slice(Math.max(0, place - 11), place + 1).includes(true)).length;
  }
  fc.assert(
    fc.property(program, program, program, (shared, tail, third) => {
      const [a, b] = [shared, [...shared.slice(7), ...tail]];
      const expected = (covered(a, b) + covered(b, a)) / (a.length + b.length);
      const { pairs } = compareAll(
        [a, b, third].map((list) => list.map((text) => ({ text, line: 1 }))),
        [],
      );
      const found = pairs.find(({ left, right }) => left === 0 && right === 1);
      expect(found?.similarity).toBe(expected >= 0.5 ? expected : undefined);
    }),
    { seed: 9 },
  );
});

it.each([
  [
    'python',
    'n = int(input())\nbest = 0\nfor i in range(n):\n    a, b = map(int, input().split())\n    if a > b and a - b > best:\n        best = a - b\n    elif b % 2 == 0:\n        best += 1\nprint(best * 2, n)',
    '# mine\nimport sys\ncount=int(input()); top=0\nfor k in range(count):\n  x,y=map(int,input().split())  # read\n  if (x>y and x-y>top): top=x-y\n  elif y%2==0: top+=1\nprint(top*2,count)',
    'rows = [tuple(map(int, line.split())) for line in open(0)][1:]\nwhile len(rows) > 3 and rows[0][1] < 9:\n    rows.pop()\nprint(sorted({p: q for p, q in rows}.items())[-1], sum(len(str(r)) for r in rows))',
  ],
  [
    'cpp',
    '#include <iostream>\nint main() { int n, best = 0; std::cin >> n; for (int i = 0; i < n; i++) { int a, b; std::cin >> a >> b; if (a > b && a - b > best) best = a - b; else if (b % 2 == 0) best += 1; } std::cout << best * 2; }',
    '#include <bits/stdc++.h>\nusing namespace std;\n// mine\nint main()\n{\n long long c, top = 0;\n cin >> c;\n for (int k = 0; k < c; k++) {\n long long x, y;\n cin >> x >> y;\n if (x > y && x - y > top) { top = x - y; }\n else if (y % 2 == 0) { top += 1; }\n }\n cout << top * 2;\n}',
    '#include <cstdio>\nlong f(long p) { return p < 2 ? p : f(p / 2) * 3 + f(p - 1); }\nint main() { long q; while (scanf("%ld", &q) == 1) { switch (q & 3) { case 0: printf("%ld", f(q)); break; default: puts("no"); } } return 0; }',
  ],
] as const)('finds a disguised copy in %s, and leaves an honest solution alone', (language, ...given) => {
  const { pairs, unread, short } = examine({
    sources: given.map((text) => ({ language, text })),
    starters: [],
  });
  expect([
    pairs.map(({ left, right, similarity }) => [left, right, similarity > 0.85]),
    unread,
    short,
  ]).toEqual([[[0, 1, true]], [], []]);
});

import { expect, test } from 'vitest';
import { readCases } from '../support/cases.ts';
import { js, useJudge } from '../support/judge.ts';

const fixture = useJudge();
const adapter = js(
  `export default async (input, solve) => String(await solve(...input.split(' ').map(Number)));`,
);
const functionForm = { adapter, signature: 'solve(a: number, b: number): number' };

test.each(readCases('functions'))(
  '$name',
  async ({ source, language, answer = '7\n', limits, ...expected }) => {
    const result = await fixture.run({ language: language ?? 'javascript', text: source! }, '3 4\n', answer, {
      functionForm,
      limits,
    });

    expect(result.verdict, `${result.message}`).toBe(expected.verdict ?? 'AC');
    expect(result.reason ?? result.tests[0]!.reason ?? {}).toMatchObject(expected.reason ?? {});
    expect(result.message).toMatch(new RegExp(expected.message ?? '.'));
    expect(JSON.stringify(result)).not.toMatch(/node:|\$hakam/);
  },
);

test('without a signature, a function is never called', async () => {
  expect((await fixture.run(js('(a,b)=>a+b'), '3 4\n', '7\n')).verdict).toBe('WA');
});

test('an adapter that is no module is our fault', async () => {
  const rules = { functionForm: { ...functionForm, adapter: js('1') } };
  expect((await fixture.run(js('(a,b)=>a+b'), '3 4\n', '7\n', rules)).verdict).toBe('JE');
});

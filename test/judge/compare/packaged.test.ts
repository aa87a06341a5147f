import fc from 'fast-check';
import { expect, test } from 'vitest';
import { textSource } from '../../../judge/compare/bytes.ts';
import { compare } from '../../../judge/compare/compare.ts';
import { MalformedAnswer } from '../../../judge/compare/standard-checkers.ts';
import { parseValidatorFlags } from '../../../judge/index.ts';
import { argumentsFor, packArguments } from '../../../judge/problem/arguments.ts';

const accepts = (comparison, answer: string, output: string) =>
  !compare(comparison, textSource(answer), textSource(output));
const kattis = (flags: string) => ({ mode: 'kattis', args: flags.match(/\S+/g) ?? [] });

test.each([
  ['', 'Yes  1\n2\n', '\vyES\t1 2', true],
  ['', 'да', 'ДА', false],
  ['', 'é', 'É', false],
  ['', 'a b', 'a\u00A0b', false],
  ['', '1', '\uFEFF1', false],
  ['', '1', '1.0', false],
  ['', '1', '1 1', false],
  ['', '', ' \n', true],
  ['case_sensitive', 'Yes', 'yes', false],
  ['space_change_sensitive', 'a b\n', 'A B\n', true],
  ['space_change_sensitive', 'a b\n', 'a b', false],
  ['space_change_sensitive', 'a\n', 'a\r\n', false],
  ['space_change_sensitive', 'a\n', ' a\n', false],
  ['space_change_sensitive float_tolerance 0.1', '1 2\n', '1.05 2\n', true],
  ['float_tolerance 1e-6', '200 x', '2.0000001E2 X', true],
  ['float_tolerance 1e-6', '1', 'one', false],
  ['float_tolerance 1e-6', 'nan inf', 'NaN INF', true],
  ['float_tolerance 1e-6', '1e999', '2e999', false],
  ['float_tolerance 1e300', '1e300', '1e999', false],
  ['float_absolute_tolerance 0.5', '100', '100.5', true],
  ['float_absolute_tolerance 0.5', '100', '101', false],
  ['float_relative_tolerance 0.01', '100', '101', true],
  ['float_relative_tolerance 0.01', '0', '1e-30', false],
  ['float_relative_tolerance 0', '.5', `+0.5${'0'.repeat(5000)}`, true],
  ['float_tolerance 1 float_tolerance -1', '1', '1.0', false],
])('the default validator with "%s" holds %j against %j as %s', (flags, answer, output, isAccepted) => {
  expect(accepts(kattis(flags), answer, output)).toBe(isAccepted);
});

test.each(['ignore_case', 'float_tolerance', 'float_tolerance x', 'float_tolerance 1 2'])(
  '"%s" are no flags',
  (flags) => {
    expect(parseValidatorFlags(flags.split(' '))).toBeUndefined();
  },
);

test.each([
  ['wcmp', 'a  b\n', '\uFEFFa\r\nb', true],
  ['wcmp', 'a', 'A', false],
  ['wcmp', 'a b', 'a\vb', false],
  ['wcmp', 'a', 'a b', false],
  ['ncmp', '-9223372036854775808 1', '-9223372036854775808\n1\n', true],
  ['ncmp', '9007199254740993', '9007199254740992', false],
  ['ncmp', '1', '01', false],
  ['ncmp', '1', '+1', false],
  ['ncmp', '0', '-0', false],
  ['ncmp', '1 2', '1', false],
  ['uncmp', '1 2 2', '2 1 2', true],
  ['uncmp', '1 2 2', '1 1 2', false],
  ['uncmp', '1 2 2', '1 2', false],
  ['icmp', '5 notes', '5', true],
  ['icmp', '5 6', '5 6', false],
  ['hcmp', '1'.repeat(5000), `${'1'.repeat(5000)}\n`, true],
  ['hcmp', '1'.repeat(5000), '1'.repeat(5001), false],
  ['lcmp', 'a b\nc\n', ' a\tb \r\nc\n\n\n', true],
  ['lcmp', 'a b\nc\n', 'a\nb c\n', false],
  ['lcmp', 'a\n\nb\n', 'a\nb\n', false],
  ['fcmp', 'a b\nc\n', 'a b\r\nc', true],
  ['fcmp', 'a\n\n', 'a\n \n', true],
  ['fcmp', 'a\n', 'a \n', false],
  ['yesno', 'YES', 'yEs', true],
  ['yesno', 'YES', 'y', false],
  ['nyesno', 'YES no', 'yes NO', true],
  ['nyesno', 'YES NO', 'YES YES', false],
  ['rcmp4', '1000 0', '1000.1 1e-4', true],
  ['rcmp4', '1000', '1000.11', false],
  ['rcmp6', '-1', '-1.000001', true],
  ['rcmp6', '1', 'NaN', false],
  ['rcmp9', '1', '1.000000002', false],
  ['dcmp', '1e6', '1000001', true],
  ['acmp', '1e6', '1000001', false],
  ['rcmp', '1', '1.0000014', true],
  ['rncmp', '1 2', '1.000014 2', true],
])('%s holds %j against %j as %s', (standard, answer, output, isAccepted) => {
  expect(accepts({ mode: 'testlib', standard }, answer, output)).toBe(isAccepted);
});

test.each([
  ['ncmp', '9223372036854775808'],
  ['icmp', '2147483648'],
  ['yesno', 'maybe'],
  ['hcmp', '1 2'],
  ['rcmp6', 'inf'],
])('%s blames the answer %j, even for an equal output', (standard, answer) => {
  expect(() => accepts({ mode: 'testlib', standard }, answer, answer)).toThrow(MalformedAnswer);
});

const text = fc.string({ unit: fc.constantFrom('a', 'A', 'я', 'Я', ' ', '\n', '\r', '\f'), maxLength: 4 });

test('the default validator agrees with its plain definition', () => {
  fc.assert(
    fc.property(text, text, fc.boolean(), fc.boolean(), (answer, output, minds, spaced) => {
      const folded = (each: string) => (minds ? each : each.replaceAll('A', 'a'));
      const plain = (each: string) =>
        spaced ? folded(each) : folded(each).split(/\s+/).filter(Boolean).join();
      const flags = `${minds ? 'case_sensitive' : ''} ${spaced ? 'space_change_sensitive' : ''}`;
      expect(accepts(kattis(flags), answer, output)).toBe(plain(answer) === plain(output));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('packed arguments give each test its own', () => {
  const name = fc.array(fc.constantFrom('a', 'b', 'constructor'), { maxLength: 3 });
  fc.assert(
    fc.property(fc.array(fc.tuple(name, fc.subarray(['x', 'y']))), (given) => {
      const byTest = given.map(([folders, args], index) => [[...folders, index].join('/'), args]);
      const packed = packArguments(byTest);
      expect(byTest.map(([each]) => [each, argumentsFor(packed, each)])).toEqual(byTest);
    }),
    { seed: 1, numRuns: 500 },
  );
});

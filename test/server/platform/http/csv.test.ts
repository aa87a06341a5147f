import { buffer } from 'node:stream/consumers';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { writeCsv } from '../../../../server/platform/http/csv.ts';

const csvOf = async (...given: Parameters<typeof writeCsv>) => String(await buffer(writeCsv(...given)));

it('writes what the Excel of each language reads', async () => {
  const rows = [['Oʻktam "A"', 87.5, -2, undefined, 'a;b']];
  expect(await csvOf(rows, 'en')).toBe('\uFEFF"Oʻktam ""A""",87.5,-2,,a;b\r\n');
  expect(await csvOf(rows, 'ru')).toBe('\uFEFF"Oʻktam ""A""";87,5;-2;;"a;b"\r\n');
});

it('starts no cell as a formula, whichever separator it is read with', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@,;"\t\r\n a'.split('')) });
  await fc.assert(
    fc.asyncProperty(fc.array(text, { minLength: 2 }), fc.constantFrom('en', 'uz'), async (row, language) => {
      const written = (await csvOf([row], language)).slice(1);
      const [cells] = parse(written, { delimiter: language === 'en' ? ',' : ';', record_delimiter: '\r\n' });
      expect(cells?.map((cell) => cell.replaceAll("'", ''))).toEqual(row);
      expect(written).not.toMatch(/(^|[,;\t\r\n])[\s"]*[=+\-@]/);
    }),
    { seed: 9, numRuns: 300 },
  );
});

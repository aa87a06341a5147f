import type { Options } from 'csv-stringify/sync';
import type { Locale } from '../i18n/index.ts';
import { inBatches } from '../slices.ts';
import type { RequestContext } from './request-context.ts';

export type CsvCell = string | number | null | undefined;

/** Excel splits a file at the list separator of its region, which is `;` wherever decimals take a comma. */
const DIALECTS: Record<Locale, { delimiter: string; point: string }> = {
  en: { delimiter: ',', point: '.' },
  ru: { delimiter: ';', point: ',' },
  uz: { delimiter: ';', point: ',' },
};

/** Also after a separator, where an Excel of another region would start a new cell. */
const FORMULA_START = /(?<=^|[,;\t\r\n])(?=[\s"]*[=+\-@＝＋－＠])/g;

export async function* writeCsv(rows: Iterable<CsvCell[]>, locale: Locale): AsyncGenerator<string> {
  const { stringify } = await import('csv-stringify/sync');
  const { delimiter, point } = DIALECTS[locale];
  const options: Options = {
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    cast: {
      string: (text) => text.replace(FORMULA_START, "'"),
      number: (value) => String(value).replace('.', point),
    },
  };
  function* lines(): Generator<string> {
    // Without the mark, Excel reads UTF-8 as the system's code page.
    yield '\uFEFF';
    for (const row of rows) yield stringify([row], options);
  }
  for await (const batch of inBatches(lines())) yield batch.join('');
}

/** Sends a table as the reader's Excel expects it. Give numbers as numbers: a text never becomes a formula. */
export function sendCsv(context: RequestContext, fileName: string, rows: Iterable<CsvCell[]>): Promise<void> {
  const pieces = writeCsv(rows, context.translator.locale);
  return context.downloadPieces(pieces, fileName.replace(/[/\\]/g, '-'), 'text/csv; charset=utf-8');
}

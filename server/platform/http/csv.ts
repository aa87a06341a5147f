import type { Locale } from '../i18n/index.ts';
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

export async function writeCsv(rows: CsvCell[][], locale: Locale): Promise<string> {
  const { stringify } = await import('csv-stringify/sync');
  const { delimiter, point } = DIALECTS[locale];
  return stringify(rows, {
    // Without the mark, Excel reads UTF-8 as the system's code page.
    bom: true,
    delimiter,
    record_delimiter: 'windows',
    quoted_match: /[\r\n]/,
    cast: {
      string: (text) => text.replace(FORMULA_START, "'"),
      number: (value) => String(value).replace('.', point),
    },
  });
}

/** Sends a table as the reader's Excel expects it. Give numbers as numbers: a text never becomes a formula. */
export async function sendCsv(context: RequestContext, fileName: string, rows: CsvCell[][]): Promise<void> {
  const text = await writeCsv(rows, context.translator.locale);
  context.response.attachment(fileName.replace(/[/\\]/g, '-')).type('text/csv; charset=utf-8').send(text);
}

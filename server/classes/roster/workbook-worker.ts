import { buffer } from 'node:stream/consumers';
import { parentPort, workerData } from 'node:worker_threads';
import { stringify } from 'csv-stringify/sync';
import readWorkbook from 'read-excel-file/node';
import { fromBufferPromise } from 'yauzl';
import { ZipFile } from 'yazl';
import { foldedWords } from '../names.ts';
import { ROSTER_LIMITS } from './limits.ts';

const MAX_UNPACKED_BYTES = 32 * 1024 ** 2;

export interface Task {
  bytes: Uint8Array;
  className: string;
}

export type Reading =
  | { text: string; sheet: string; otherSheets: string[] }
  | { fault: 'other-format' | 'damaged' | 'too-large' };

/** The library unpacks with no limit, and outside the heap. So it gets a new zip of parts whose sizes yauzl has checked. */
async function repack(bytes: Buffer): Promise<Buffer | Reading> {
  const [zip, repacked] = [await fromBufferPromise(bytes), new ZipFile()];
  let [total, isWorkbook] = [0, false];
  for await (const entry of zip.eachEntry()) {
    if (!/\.xml(\.rels)?$/.test(entry.fileName)) continue;
    if ((total += entry.uncompressedSize) > MAX_UNPACKED_BYTES) return { fault: 'too-large' };
    isWorkbook ||= entry.fileName === 'xl/workbook.xml';
    repacked.addBuffer(await buffer(await zip.openReadStreamPromise(entry)), entry.fileName, {
      compress: false,
    });
  }
  repacked.end();
  return isWorkbook ? buffer(repacked.outputStream) : { fault: 'other-format' };
}

function textOf(cell: unknown): string {
  if (cell instanceof Date) return Number.isNaN(cell.getTime()) ? '' : cell.toISOString().slice(0, 10);
  return typeof cell === 'string' || typeof cell === 'number' ? String(cell) : '';
}

/** The sheet that is named as the class is, or else the first that has cells, as it would be pasted. */
async function read({ bytes, className }: Task): Promise<Reading> {
  const repacked = await repack(Buffer.from(bytes));
  if (!Buffer.isBuffer(repacked)) return repacked;
  const sheets = (await readWorkbook(repacked)).filter(({ data }) => data.length > 0);
  const keyOf = (name: string): string => foldedWords(name).join('');
  const chosen = sheets.find(({ sheet }) => keyOf(sheet) === keyOf(className)) ?? sheets[0];
  const rows = (chosen?.data ?? []).map((cells) => cells.map(textOf));
  const text = stringify(rows, { delimiter: '\t' }).replace(/^\t+$/gm, '');
  if (Buffer.byteLength(text) > ROSTER_LIMITS.kib * 1024) return { fault: 'too-large' };
  const otherSheets = sheets.filter((each) => each !== chosen).map(({ sheet }) => sheet);
  return { text, sheet: chosen?.sheet ?? '', otherSheets };
}

parentPort?.postMessage(await read(workerData as Task).catch((): Reading => ({ fault: 'damaged' })));

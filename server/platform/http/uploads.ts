import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Refusal, refusalIn } from '../refusal.ts';
import type { RequestContext } from './request-context.ts';

/** For the headers of the parts. */
const SPARE_BYTES_A_FILE = 512;

export interface UploadedFile {
  /** As the browser gave it, so never a safe path. */
  name: string;
  path: string;
}

export interface Upload {
  files: UploadedFile[];
  /** Holds the files, and has room for what is made of them. */
  directory: string;
  remove(): Promise<void>;
}

/** Receives files into the data folder, as the system's temporary folder may be in memory. */
export class Uploads {
  readonly #directory: string;

  constructor(dataDirectory: string) {
    this.#directory = join(dataDirectory, 'uploads');
  }

  /** Removes what an earlier process left. */
  clear(): Promise<void> {
    return rm(this.#directory, { recursive: true, force: true });
  }

  /** Reads the form's `files` field. The caller removes the upload, unless this rejects. */
  async receive({ request, response }: RequestContext, limitMib: number, fileLimit: number): Promise<Upload> {
    const statedBytes = Number(request.get('Content-Length'));
    if (!request.is('multipart') || !statedBytes) throw new Refusal('invalid', ['refusal.malformed']);
    const tooLarge = new Refusal('too-large', ['files.too-large', { limitMib, fileLimit }], {
      field: 'files',
    });
    const limitBytes = limitMib * 1024 ** 2;
    if (statedBytes > limitBytes + fileLimit * SPARE_BYTES_A_FILE) throw tooLarge;

    const { default: multer } = await import('multer');
    await mkdir(this.#directory, { recursive: true, mode: 0o700 });
    const directory = await mkdtemp(join(this.#directory, 'upload-'));
    const remove = (): Promise<void> => rm(directory, { recursive: true, force: true, maxRetries: 3 });
    const limits = { fileSize: limitBytes, files: fileLimit, fields: 10, fieldSize: 1024 };
    const parse = multer({ dest: directory, limits, preservePath: true, defParamCharset: 'utf8' }).array(
      'files',
    );
    try {
      await promisify(parse)(request, response);
      const files = request.files as Express.Multer.File[];
      if (files.length === 0) throw new Refusal('invalid', ['files.none'], { field: 'files' });
      return {
        files: files.map(({ originalname, path }) => ({ name: originalname, path })),
        directory,
        remove,
      };
    } catch (error) {
      await remove();
      const { code = '', syscall } = error as NodeJS.ErrnoException;
      if (refusalIn(error) || (syscall && !request.destroyed)) throw error;
      throw code.startsWith('LIMIT_FILE') ? tooLarge : new Refusal('invalid', ['files.interrupted']);
    }
  }
}

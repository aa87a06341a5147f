import { closeSync, fstatSync, writeSync } from 'node:fs';
import { posix } from 'node:path';
import { REPORT_PATH, WORKING_FOLDER } from './job.ts';
import type { NamedFile, Sandbox, ScratchFile } from './sandbox.ts';

/** How often a child of Node can have one input open at once, before the readers share an offset. */
const OFFSETS_A_FILE = 2;
const MAX_WRITTEN_FILES = 32;

/** Opens a file for reading, with a new offset each time. */
export type Opener = () => number;

export interface FilePlan {
  readable?: Record<string, Opener>;
  /** Files that the program may write. A brokered one may also make files in a folder, whose name ends in `/`. */
  writable?: string[];
  /** What some of the writable files hold at the start. Under any other name, it is a file to read. */
  contents?: Record<string, Uint8Array>;
}

/** A file in memory that is made only when something needs it, since most runs leave most of theirs untouched. */
export class WrittenFile implements ScratchFile {
  /** Whether a brokered program has made it, if only empty. */
  wasCreated = false;
  #file: ScratchFile | undefined;
  #finalBytes: number | undefined;

  constructor(private readonly sandbox: Pick<Sandbox, 'scratchFile'>) {}

  get fd(): number {
    return this.#made().fd;
  }

  get bytes(): number {
    return this.#finalBytes ?? (this.#file ? fstatSync(this.#file.fd).size : 0);
  }

  settle(): void {
    this.#finalBytes = this.bytes;
  }

  get exists(): boolean {
    return this.wasCreated || this.bytes > 0;
  }

  readonly reopen = (): number => this.#made().reopen();

  close(): void {
    this.#file?.close();
  }

  #made(): ScratchFile {
    return (this.#file ??= this.sandbox.scratchFile());
  }
}

const keyOf = (name: string): string => posix.resolve(WORKING_FOLDER, name).toLowerCase();

/** All the files of one run, until it is closed. */
export class RunFiles {
  readonly stdout: WrittenFile;
  readonly stderr: WrittenFile;
  readonly report: WrittenFile;
  readonly written: Record<string, WrittenFile> = {};
  readonly #readable: Record<string, Opener>;
  readonly #folders: string[];
  readonly #cleanUps: (() => void)[] = [];
  #byPath: Map<string, WrittenFile | Opener> | undefined;

  constructor(private readonly sandbox: Pick<Sandbox, 'scratchFile'>) {
    [this.stdout, this.stderr, this.report] = [this.scratch(), this.scratch(), this.scratch()];
    [this.#readable, this.#folders] = [{}, []];
  }

  add({ readable, writable = [], contents = {} }: FilePlan): void {
    Object.assign(this.#readable, readable);
    for (const name of writable) {
      if (name.endsWith('/')) this.#folders.push(name);
      else this.written[name] = this.scratch();
    }
    for (const [name, bytes] of Object.entries(contents)) {
      const file = this.scratch(bytes);
      if (Object.hasOwn(this.written, name)) this.written[name] = Object.assign(file, { wasCreated: true });
      else this.#readable[name] = file.reopen;
    }
  }

  /** Of all that the program can write. */
  get bytes(): number {
    return this.#writable().reduce((sum, { bytes }) => sum + bytes, 0);
  }

  /** Once the program has ended, each size is read for the last time. */
  settle(): void {
    for (const file of this.#writable()) file.settle();
  }

  scratch(content?: Uint8Array): WrittenFile {
    const file = new WrittenFile(this.sandbox);
    this.#cleanUps.push(() => file.close());
    if (content) writeSync(file.fd, content, 0, content.length, 0);
    return file;
  }

  open(opener: Opener): number {
    const fd = opener();
    this.#cleanUps.push(() => closeSync(fd));
    return fd;
  }

  /** For a child of Node, which holds all of its files from the start. */
  openAll(): NamedFile[] {
    return [
      ...Object.entries(this.#readable).map(([name, opener]) => ({
        name,
        fds: Array.from({ length: OFFSETS_A_FILE }, () => this.open(opener)),
        isWritable: false,
      })),
      ...Object.entries(this.written).map(([name, { fd }]) => ({ name, fds: [fd], isWritable: true })),
    ];
  }

  /** For a brokered child. The path is absolute, and its letter case does not count. */
  find(path: string, mayCreate = false): WrittenFile | Opener | undefined {
    const found = this.#paths().get(path.toLowerCase());
    if (found || !mayCreate || Object.keys(this.written).length >= MAX_WRITTEN_FILES) return found;
    if (!this.#folders.some((folder) => path.startsWith(`${WORKING_FOLDER}/${folder}`))) return undefined;
    const file = (this.written[path.slice(WORKING_FOLDER.length + 1)] = this.scratch());
    this.#paths().set(path.toLowerCase(), file);
    return file;
  }

  hasFolder(path: string): boolean {
    return [...this.#paths().keys()].some((each) => each.startsWith(`${path.toLowerCase()}/`));
  }

  close(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }

  #writable(): WrittenFile[] {
    return [this.stdout, this.stderr, this.report, ...Object.values(this.written)];
  }

  #paths(): Map<string, WrittenFile | Opener> {
    const all = (): [string, WrittenFile | Opener][] =>
      Object.entries({ ...this.#readable, ...this.written, [REPORT_PATH]: this.report });
    return (this.#byPath ??= new Map(all().map(([name, file]) => [keyOf(name), file])));
  }
}

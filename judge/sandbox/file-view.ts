import { constants, ftruncateSync, openSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { WORKING_FOLDER } from './job.ts';
import type { WrittenFile } from './run-files.ts';
import type { BrokeredSpec, ScratchFile } from './sandbox.ts';

const { O_APPEND, O_CREAT, O_EXCL, O_NOCTTY, O_NONBLOCK, O_RDONLY, O_RDWR, O_TRUNC, O_WRONLY } = constants;
const O_ACCMODE = O_WRONLY | O_RDWR;
const O_PATH = 0o10000000;

const DEVICES = ['/dev/null', '/dev/random', '/dev/urandom'];
const STREAM_NAMES = ['stdin', 'stdout', 'stderr'];

/** A file or folder of the host that a program may read. */
export interface Root {
  path: string;
  /** For the paths under it, from the root on. */
  pattern?: RegExp;
}

/** A descriptor, which the broker closes unless it is borrowed, or the name of an error. */
export type Answer = { fd: number; isBorrowed?: true } | 'ENOENT' | 'EACCES' | 'EEXIST' | 'EIO';

const isUnder = (path: string, folder: string): boolean => path.startsWith(`${folder}/`);

function isIn(path: string, roots: Root[]): boolean {
  return roots.some(
    (root) =>
      path === root.path ||
      (isUnder(path, root.path) && (root.pattern?.test(path.slice(root.path.length + 1)) ?? true)),
  );
}

function realPathOf(path: string): string | undefined {
  try {
    return statSync(path, { throwIfNoEntry: false }) && realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** By the list that a language keeps, since many runs share one. */
const realRoots = new WeakMap<Root[], Root[]>();

function realRootsOf(roots: Root[]): Root[] {
  if (!realRoots.has(roots))
    realRoots.set(
      roots,
      roots.map((root) => ({ ...root, path: realPathOf(root.path) ?? root.path })),
    );
  return realRoots.get(roots)!;
}

const reopen = (fd: number, flags: number): Answer => ({ fd: openSync(`/proc/self/fd/${fd}`, flags) });

/** Root may have left a file there that Hakam's user cannot read, such as Python's cached bytecode. */
function openOnHost(path: string, mode: number): Answer {
  try {
    return { fd: openSync(path, mode | O_NOCTTY | O_NONBLOCK) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') return 'EACCES';
    throw error;
  }
}

/**
 * All the files that one brokered run can see: its streams, its named files, its own texts, and some of the host's
 * under `roots`. A path is resolved here as text, so the kernel never walks one that the program chose. Any other
 * path is missing, whether the host has it or not.
 */
export class FileView {
  /** Of ours, while it answered. */
  fault: unknown;

  readonly #streams: number[];
  readonly #texts: Map<string, string>;
  readonly #copies = new Map<string, number>();

  constructor(
    private readonly spec: BrokeredSpec & { streams: object },
    private readonly host: { scratchFile(): ScratchFile; hiddenFolder?: string },
  ) {
    this.#streams = [spec.streams.stdin, spec.streams.stdout, spec.stderr];

    this.#texts = new Map(Object.entries(spec.brokered.texts).map(([name, text]) => [resolve(name), text]));
  }

  noteFault(error: unknown): void {
    this.fault ??= error;
  }

  look(given: string): Answer {
    const path = resolve(given);
    const answer = this.#find(path, O_PATH);
    return answer === 'ENOENT' && this.#isFolder(path) ? { fd: openSync('/', O_PATH) } : answer;
  }

  open(given: string, flags: number): Answer {
    return this.#find(resolve(given), flags & (O_ACCMODE | O_APPEND | O_CREAT | O_EXCL | O_TRUNC));
  }

  remove(given: string): Answer {
    const file = this.spec.files.find(resolve(given));
    if (typeof file !== 'object') return file ? 'EACCES' : 'ENOENT';
    ftruncateSync(file.fd);
    file.wasCreated = false;
    return { fd: file.fd, isBorrowed: true };
  }

  #find(path: string, flags: number): Answer {
    const file = this.spec.files.find(path, Boolean(flags & O_CREAT));
    if (typeof file === 'object') return this.#openWritable(file, flags);
    const stream = STREAM_NAMES.findIndex((name) => path === `/dev/${name}`);
    // As with a pipe, opening one neither truncates nor rewinds it.
    if (!file && stream >= 0) return { fd: this.#streams[stream]!, isBorrowed: true };
    if (path === DEVICES[0]) return { fd: openSync(path, flags & (O_ACCMODE | O_PATH)) };

    const real = file || this.#texts.has(path) ? undefined : this.#onHost(path);
    if (!file && !this.#texts.has(path) && !real) return 'ENOENT';
    // `fstream` asks to write as well unless it is told otherwise, so that alone is no refusal.
    if (flags & (O_WRONLY | O_TRUNC | O_APPEND)) return 'EACCES';
    const mode = (flags & O_PATH) | O_RDONLY;
    if (file) return { fd: file() };
    return real ? openOnHost(real, mode) : this.#openText(path, mode);
  }

  #openWritable(file: WrittenFile, flags: number): Answer {
    const { exists } = file;
    if (!exists && !(flags & O_CREAT)) return 'ENOENT';
    if (exists && flags & O_EXCL) return 'EEXIST';
    file.wasCreated = true;
    return reopen(file.fd, flags & ~(O_CREAT | O_EXCL));
  }

  /** One copy serves the whole run. A program could keep any number of them mapped, and no limit would count that. */
  #openText(path: string, mode: number): Answer {
    if (!this.#copies.has(path)) {
      const copy = this.host.scratchFile();
      try {
        writeFileSync(copy.fd, this.#texts.get(path)!);
        this.#copies.set(path, this.spec.files.open(copy.reopen));
      } finally {
        copy.close();
      }
    }
    return reopen(this.#copies.get(path)!, mode);
  }

  /** A link counts only if it leads to something that could be named directly. */
  #onHost(path: string): string | undefined {
    if (DEVICES.includes(path)) return path;
    const { roots } = this.spec.brokered;
    const real = isIn(path, roots) ? realPathOf(path) : undefined;
    if (!real || !isIn(real, realRootsOf(roots))) return undefined;
    const { hiddenFolder } = this.host;
    if (
      hiddenFolder &&
      (real === hiddenFolder || isUnder(real, hiddenFolder)) &&
      isIn(hiddenFolder, realRootsOf(roots))
    )
      return undefined;
    const status = statSync(real);
    return status.isFile() || status.isDirectory() ? real : undefined;
  }

  #isFolder(path: string): boolean {
    const known = [
      `${WORKING_FOLDER}/`,
      ...this.#texts.keys(),
      ...this.spec.brokered.roots.map((root) => root.path),
    ];
    return path === '/' || known.some((each) => isUnder(each, path)) || this.spec.files.hasFolder(path);
  }
}

function resolve(name: string): string {
  const path = posix.resolve(WORKING_FOLDER, name);
  const number = /^\/(?:dev|proc\/self)\/fd\/([0-2])$/.exec(path)?.[1];
  return number ? `/dev/${STREAM_NAMES[Number(number)]}` : path;
}

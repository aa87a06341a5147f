import { hash, randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  openSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Compiled } from '../compile/compile.ts';
import type { FileStore } from '../file-store.ts';
import { readPreview } from '../preview.ts';
import type { Limits } from '../problem/model.ts';
import type { Reason } from '../result.ts';
import { type Opener, type Run, withRun } from '../sandbox/run.ts';
import { type StepContext, withOpen } from '../steps/context.ts';
import { type NativeSource, nativeLanguageOf } from './source.ts';
import { findMissingTools, TOOLS } from './toolchain.ts';

const COMPILER_LIMITS: Limits = { timeLimitMs: 60_000, memoryLimitMib: 2048, outputLimitMib: 128 };
const MAX_ERROR_BYTES = 2048;
const FOLDER = '/program';
const BINARY = '/tmp/program';

/** Tried in turn, as a package does not say which it needs, and each rejects some code that another takes. */
const STANDARDS = { cpp: ['gnu++17', 'gnu++20', 'gnu++11'], c: ['gnu11'] };
const FLAGS = ['-O2', '-s', '-w', '-pthread', '-fmax-errors=3', '-DONLINE_JUDGE', `-I${FOLDER}`];
const PYTHON = [TOOLS.python.path, '-B', '-s'];
const CHECK_PYTHON =
  'import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")';

/** The host's paths of files, by their paths inside bubblewrap. */
type Placed = Record<string, string>;

export function openersOf(placed: Placed): Record<string, Opener> {
  return Object.fromEntries(Object.entries(placed).map(([name, path]) => [name, () => openSync(path, 'r')]));
}

/** No row names these files, so each lasts only for as long as it is touched. */
function cachePath(files: FileStore, key: string): string {
  const path = join(files.directory, 'built', hash('sha256', key));
  if (existsSync(path)) utimesSync(path, new Date(), new Date());
  return path;
}

function keep(path: string, content: string | Buffer): string {
  if (existsSync(path)) return path;
  const partialPath = `${path}.${randomUUID()}.partial`;
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(partialPath, content, { mode: 0o600, flush: true });
    renameSync(partialPath, path);
  } finally {
    rmSync(partialPath, { force: true });
  }
  return path;
}

function placeSources(files: FileStore, source: NativeSource): Placed {
  return Object.fromEntries(
    Object.entries({ ...source.files, [source.fileName]: source.text }).map(([name, content]) => {
      const text = typeof content === 'string' ? content : readFileSync(files.path(content), 'utf8');
      return [`${FOLDER}/${name}`, keep(cachePath(files, text), text)];
    }),
  );
}

function failureOf({ facts, stderr }: Run): Reason {
  const text = readPreview(stderr.fd, MAX_ERROR_BYTES).text.replaceAll(`${FOLDER}/`, '').trim();
  const hitLimit = facts.signal || /internal compiler error|out of memory|memory exhausted/.test(text);
  return hitLimit ? { kind: 'compiler-limit' } : { kind: 'compile-error', text };
}

/** The first of the commands that succeeds makes the file. Otherwise, the first one's failure is returned. */
async function build(
  context: StepContext,
  sources: Placed,
  commands: string[][],
  path: string,
): Promise<Reason | undefined> {
  let first: Reason | undefined;
  for (const argv of commands) {
    const plan = {
      command: { argv, mayFork: true },
      limits: COMPILER_LIMITS,
      readable: openersOf(sources),
      writable: [BINARY],
    };
    const reason = await withRun(context, plan, (run) => {
      if (run.facts.exitCode !== 0) return failureOf(run);
      keep(path, withOpen(run.written[BINARY]!.reopen, readFileSync) as Buffer);
      return undefined;
    });
    if (reason?.kind !== 'compile-error') return reason;
    first ??= reason;
  }
  return first;
}

function buildCommands({ language, fileName }: NativeSource, names: string[]): string[][] {
  if (language === 'python') return [[...PYTHON, '-c', CHECK_PYTHON, `${FOLDER}/${fileName}`]];
  const units = names.filter((name) => nativeLanguageOf(name) === language);
  return STANDARDS[language].map((standard) => [
    TOOLS[language].path,
    `-std=${standard}`,
    ...FLAGS,
    ...units,
    '-lm',
    '-o',
    BINARY,
  ]);
}

/** Compiles inside bubblewrap, once for each source and compiler. `missing` says what to install first. */
export async function compileNative(
  context: StepContext,
  source: NativeSource,
): Promise<Compiled | { missing: string[] }> {
  const missing = await findMissingTools([source.language]);
  if (missing.length > 0) return { missing };
  const sources = placeSources(context.files, source);
  const commands = buildCommands(source, Object.keys(sources));
  const { mtimeMs } = statSync(TOOLS[source.language].path);
  const path = cachePath(context.files, JSON.stringify([process.arch, mtimeMs, commands, sources]));
  const reason = existsSync(path) ? undefined : await build(context, sources, commands, path);
  if (reason) return { reason };
  const native =
    source.language === 'python'
      ? { argv: [...PYTHON, `${FOLDER}/${source.fileName}`], files: sources }
      : { argv: [`${FOLDER}/main`], files: { [`${FOLDER}/main`]: path } };
  return { program: { code: '', format: 'commonjs', native } };
}

import { execFile } from 'node:child_process';
import { createRequire } from 'node:module';
import type { Reason } from '../../result.ts';

const CPU_LIMIT_SECONDS = 3;
const MEMORY_LIMIT_KIB = 512 * 1024;
const WALL_LIMIT_MS = 30_000;
const OUTPUT_LIMIT_BYTES = 16 * 2 ** 20;
const SOURCE_MAP_MARK = '//# sourceMappingURL=data:application/json;base64,';

const FLAGS = [
  '--loader=ts',
  '--target=node20',
  '--charset=utf8',
  '--sourcefile=solution',
  '--sourcemap=inline',
  '--sources-content=false',
  '--log-level=error',
  '--log-limit=1',
  '--color=false',
  // A field's initialiser may then read a parameter property, as it can on most judges.
  '--tsconfig-raw={"compilerOptions":{"useDefineForClassFields":false}}',
];

export type Transformed = { code: string; sourceMap: string } | { reason: Reason };

/**
 * A few lines of TypeScript can fold into gigabytes, so each source gets a process of its own, under limits.
 * It transforms standard input and follows no imports.
 */
function command(): [string, ...string[]] {
  const { resolve } = createRequire(createRequire(import.meta.url).resolve('esbuild'));
  const folder = `@esbuild/${process.platform}-${process.arch}`;
  if (process.platform === 'win32') return [resolve(`${folder}/esbuild.exe`), ...FLAGS];
  const limited = `ulimit -t ${CPU_LIMIT_SECONDS}; ulimit -d ${MEMORY_LIMIT_KIB}; ulimit -c 0; exec "$@"`;
  return ['/bin/sh', '-c', limited, 'sh', resolve(`${folder}/bin/esbuild`), ...FLAGS];
}

function parseError(log: string, source: string): Reason | undefined {
  const text = /\[ERROR\] (.*)/.exec(log)?.[1]?.slice(0, 500);
  if (!text) return undefined;
  const place = /^ +solution:(\d+):(\d+):$/m.exec(log);
  if (!place) return { kind: 'compile-error', text };
  const line = Number(place[1]);
  // esbuild counts columns in bytes.
  const before = Buffer.from(source.split('\n')[line - 1] ?? '').toString('utf8', 0, Number(place[2]));
  return { kind: 'compile-error', text, location: { line, column: before.length + 1 } };
}

/** Imports and exports stay as they are, and type errors pass. */
export function stripTypes(source: string, signal?: AbortSignal, flags: string[] = []): Promise<Transformed> {
  const [file, ...args] = [...command(), ...flags];
  const options = { env: { GOMAXPROCS: '1' }, timeout: WALL_LIMIT_MS, maxBuffer: OUTPUT_LIMIT_BYTES, signal };
  return new Promise((resolve, reject) => {
    const child = execFile(file, args, { ...options, killSignal: 'SIGKILL' }, (error, stdout, stderr) => {
      if (!error) {
        const mark = stdout.lastIndexOf(SOURCE_MAP_MARK);
        const sourceMap = Buffer.from(stdout.slice(mark + SOURCE_MAP_MARK.length), 'base64').toString();
        return resolve({ code: stdout.slice(0, mark), sourceMap });
      }
      const syntaxError = error.code === 1 ? parseError(stderr, source) : undefined;
      if (syntaxError) return resolve({ reason: syntaxError });
      const hitLimit =
        error.signal ||
        error.code === 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER' ||
        /out of memory|cannot allocate|stack (overflow|exceeds)/.test(stderr);
      return hitLimit && !signal?.aborted ? resolve({ reason: { kind: 'compiler-limit' } }) : reject(error);
    });
    // A compiler that stops early closes this pipe, and its exit tells why.
    child.stdin?.on('error', () => undefined).end(source);
  });
}

// GCC's driver starts other programs, which nothing in the sandbox may do. So it is only asked for their commands.
import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Root } from '../../sandbox/file-view.ts';
import { askProgram, findSystemProgram, SHARED_LIBRARIES } from '../system.ts';

/** Each stands for a name in a command. */
export const [INPUT, OUTPUT] = ['hakam-input', 'hakam-output'];

/** `-g1` lets a crash be traced to its line. */
const COMPILER_FLAGS = [
  '-O2',
  '-g1',
  '-w',
  '-pthread',
  '-DONLINE_JUDGE',
  '-fmax-errors=3',
  '-fdiagnostics-color=never',
];
/** GCC would size its collector by the host's memory, and look up each part of each header's path. */
const SPEED_FLAGS = [
  '--param=ggc-min-expand=100',
  '--param=ggc-min-heapsize=262144',
  '-fno-canonical-system-headers',
];

export interface Toolchain {
  version: string;
  /** Changes when the compiler does. */
  stamp: string;
  /** Each is a program and its arguments. */
  compile: string[];
  precompile: string[];
  assemble: string[];
  link: string[];
  /** Turns addresses into lines. */
  locate?: string;
  /** All that these programs may read of the host. */
  roots: Root[];
}

function commandOf(driver: string, args: string[]): string[] {
  const line = askProgram(driver, ['-###', ...args, '-o', OUTPUT]).match(/^ .*/gm)?.[0] ?? '';
  const words = Array.from(
    line.matchAll(/"((?:\\.|[^"])*)"|\S+/g),
    ([word, quoted]) => quoted?.replace(/\\(.)/g, '$1') ?? word,
  );
  const [program = '', ...rest] = words;
  return [program.startsWith('/') ? program : (findSystemProgram(program) ?? program), ...rest];
}

/** Gold takes half the time. It is told not to map or reserve its output, and is given no plug-in. */
function linkCommandOf(driver: string): string[] {
  const [, ...args] = commandOf(driver, [
    '-static',
    '-pthread',
    '-fno-use-linker-plugin',
    '-Xlinker',
    INPUT,
    '-lm',
  ]);
  const gold = findSystemProgram('ld.gold');
  if (gold)
    return [
      gold,
      '--no-mmap-output-file',
      '--no-posix-fallocate',
      ...args.filter((arg) => arg !== '--build-id'),
    ];
  return [findSystemProgram('ld') ?? 'ld', ...args];
}

/** `kind` is the language as GCC's `-x` names it. */
export function findToolchain(name: string, kind: string, standard: string): Toolchain | undefined {
  const driver = findSystemProgram(name);
  if (!driver) return undefined;
  const flags = [`-std=${standard}`, ...COMPILER_FLAGS, ...SPEED_FLAGS];
  const compile = commandOf(driver, [...flags, '-S', '-x', kind, INPUT]);
  const link = linkCommandOf(driver);
  const search = /#include <\.\.\.>.*\n((?: .*\n)+)/.exec(
    askProgram(driver, ['-E', '-v', '-x', kind, '/dev/null']),
  );
  const headerFolders = search?.[1]?.trim().split(/\n\s*/) ?? [];
  const libraryFolders = link.flatMap((arg) => /^-L(.+)/.exec(arg)?.[1] ?? []);
  const version = askProgram(driver, ['-dumpfullversion']).trim();
  return {
    version: `${basename(driver)} ${version}, ${standard}`,
    stamp: JSON.stringify([version, statSync(compile[0]!).mtimeMs, compile, link]),
    compile,
    precompile: [...compile, `--output-pch=${OUTPUT}.gch`],
    assemble: commandOf(driver, ['-c', '-x', 'assembler', INPUT]),
    link,
    locate: findSystemProgram('addr2line'),
    roots: [
      ...headerFolders.map((folder) => ({ path: resolve(folder) })),
      ...libraryFolders.map((folder) => ({ path: resolve(folder), pattern: /^[^/]+\.[ao]$/ })),
      ...SHARED_LIBRARIES,
    ],
  };
}

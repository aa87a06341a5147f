// What languages need to know of the host's own programs and libraries.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Root } from '../sandbox/file-view.ts';

const MULTIARCH = `${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-linux-gnu`;
const LIBRARY_FOLDERS = ['/lib', '/usr/lib', '/usr/local/lib'].flatMap((folder) => [
  folder,
  `${folder}64`,
  `${folder}/${MULTIARCH}`,
]);

/** What the dynamic loader reads. People keep a site's data under `/usr` too, so only libraries match. */
export const SHARED_LIBRARIES: Root[] = [
  { path: '/etc/ld.so.cache' },
  ...LIBRARY_FOLDERS.map((path) => ({ path, pattern: /^[^/]+\.so[.\d]*$/ })),
];

/** Not `PATH`, where a version manager's script would stand in for the program. */
const TOOL_PATH = process.env.HAKAM_TOOL_PATH || '/usr/bin:/usr/local/bin';

export function findSystemProgram(name: string): string | undefined {
  if (process.platform !== 'linux') return undefined;
  return TOOL_PATH.split(':')
    .map((folder) => `${folder}/${name}`)
    .find((path) => existsSync(path));
}

/** Only for fixed arguments: it runs outside the sandbox. Gives both of its outputs. */
export function askProgram(path: string, args: string[]): string {
  return execFileSync('/bin/sh', ['-c', 'exec "$@" 2>&1', 'sh', path, ...args], {
    encoding: 'utf8',
    env: { PATH: TOOL_PATH, LC_ALL: 'C' },
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 30_000,
  });
}

/** Remembers what is found. A failure is not remembered, so installing a language takes no restart. */
export function onceFound<Found>(find: () => Found | undefined): () => Found | undefined {
  let found: Found | undefined;
  return () => (found ??= find());
}

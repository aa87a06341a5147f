import { execFile } from 'node:child_process';
import { existsSync, lstatSync, readlinkSync } from 'node:fs';
import { promisify } from 'node:util';
import { packagePath } from '../package-path.ts';
import type { NativeLanguage } from './source.ts';

/** Only the system's own are used, since no other folder exists inside bubblewrap. */
export const TOOLS: Record<NativeLanguage, { path: string; debianPackage: string }> = {
  cpp: { path: '/usr/bin/g++', debianPackage: 'g++' },
  c: { path: '/usr/bin/gcc', debianPackage: 'gcc' },
  python: { path: '/usr/bin/python3', debianPackage: 'python3' },
};

export const SUPERVISOR = '/supervisor';

/** Not all of `/usr`: people keep a site's data under `/usr/local` and `/usr/src`. */
const SYSTEM_PATHS = [
  ...['bin', 'lib', 'lib64'].flatMap((name) => [`/usr/${name}`, `/${name}`]),
  '/usr/libexec',
  '/usr/include',
  '/etc/alternatives',
  '/etc/ld.so.cache',
];
const NOBODY = '65534';

/** No network, no other process, no `/proc`, and of the host's files only its programs and libraries, to read. */
export function confinement(): string[] {
  return [
    ['--unshare-all', '--unshare-user', '--uid', NOBODY, '--gid', NOBODY, '--cap-drop', 'ALL'],
    ['--die-with-parent', '--new-session', '--as-pid-1', '--hostname', 'sandbox'],
    ...SYSTEM_PATHS.filter((path) => existsSync(path)).map((path) =>
      lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path],
    ),
    ...['null', 'zero', 'random', 'urandom'].map((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
    ['--ro-bind', packagePath('dist/runtime/supervisor'), SUPERVISOR, '--dir', '/tmp'],
    ['--setenv', 'PATH', '/usr/bin', '--setenv', 'LC_ALL', 'C.UTF-8'],
  ].flat();
}

/** A failure is not remembered, so that installing bubblewrap takes no restart. */
let hasConfined = false;

async function findObstacle(): Promise<string | undefined> {
  if (hasConfined) return undefined;
  if (process.platform !== 'linux') return 'Linux';
  try {
    await promisify(execFile)('bwrap', [...confinement(), '/bin/true'], { timeout: 20_000 });
    hasConfined = true;
    return undefined;
  } catch (error) {
    const { code, stderr = '' } = error as { code?: string; stderr?: string };
    // Installed, it is of no use where the system denies it user namespaces.
    return code === 'ENOENT'
      ? 'bubblewrap'
      : `bubblewrap + user namespaces (${stderr.trim().split('\n')[0]})`;
  }
}

/** What must be installed before programs in these languages can run, by Debian's names. */
export async function findMissingTools(languages: readonly NativeLanguage[]): Promise<string[]> {
  const absent = languages.map((language) => TOOLS[language]).filter(({ path }) => !existsSync(path));
  return [...absent.map(({ debianPackage }) => debianPackage), (await findObstacle()) ?? []].flat();
}

import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const SOURCES = 'judge/sandbox/native';
const ADDON = 'dist/runtime/sandbox.node';
const LAUNCHER = 'dist/runtime/launcher';
const INTERPRETER_LIBRARY = 'dist/runtime/interpreter.so';
/** What every fork server has. */
const SERVER = ['server.c', 'order.c', 'limits.c', 'filter.c', 'usage.c', 'memory.c'];
const NOT_IN_ADDON = ['brokered.c', 'launcher.c'];

/**
 * Renamed into place, since a running server has the old file mapped. Returns what went wrong, if anything did.
 * @param {string} target
 * @param {string[]} args
 */
function compile(target, args) {
  const compiler = process.env.CC || 'cc';
  const partial = `${target}.${process.pid}`;
  const flags = ['-std=gnu11', '-D_GNU_SOURCE', '-O2', '-Wall', '-Wextra', '-fPIC', '-fvisibility=hidden'];
  const { status, error } = spawnSync(compiler, [...flags, ...args, '-o', partial], { stdio: [0, 2, 2] });
  if (status !== 0) return error ? `there is no C compiler (${compiler})` : `${compiler} failed`;
  renameSync(partial, target);
  return undefined;
}

/** Compiles the sandbox's addon and its other fork servers with the C compiler alone. Returns false where a compiler would help. */
export function buildAddon() {
  if (process.platform !== 'linux' || !['x64', 'arm64'].includes(process.arch)) return true;
  const headers = createRequire(import.meta.url)('node-api-headers').include_dir;
  const addonFiles = readdirSync(SOURCES).filter(
    (name) => name.endsWith('.c') && !NOT_IN_ADDON.includes(name),
  );
  /** @param {string[]} names */
  const paths = (names) => names.map((name) => join(SOURCES, name));
  mkdirSync('dist/runtime', { recursive: true });
  // Symbols are bound at load, or every child would look each one up again.
  const binding = '-Wl,-z,now';
  const failure =
    compile(ADDON, ['-shared', binding, '-I', headers, ...paths(addonFiles)]) ??
    compile(INTERPRETER_LIBRARY, ['-shared', binding, ...paths([...SERVER, 'brokered.c'])]) ??
    compile(LAUNCHER, [binding, ...paths([...SERVER, ...NOT_IN_ADDON])]);
  if (!failure) return true;
  rmSync(ADDON, { force: true });
  console.error(
    [
      `The sandbox was not built: ${failure}.`,
      'Install one (on Debian or Ubuntu: sudo apt install build-essential) and start again.',
      'Until then Hakam runs only with --allow-unconfined, which is for practising alone.',
    ].join('\n'),
  );
  return false;
}

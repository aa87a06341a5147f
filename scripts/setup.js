// Brings a checkout up to date: dependencies, then the build. Each step is skipped when its inputs are
// unchanged. This file runs before anything is installed, so it imports no package.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mendGlobalGitInstall } from './global-git-install.js';
import { installPackages, installSqlite } from './install.js';

const MIN_NODE = { major: 20, minor: 20 };
const BUILD_INPUTS = ['bench', 'cli', 'judge', 'scripts', 'server', 'views', 'tsconfig.json'];

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(2);
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(join(path, name)));
}

/** @param {string[]} paths @param {string} salt */
function fingerprint(paths, salt) {
  const hash = createHash('sha256').update(`${process.platform} ${process.arch} ${salt}`);
  for (const file of paths.flatMap(filesUnder)) hash.update(`\0${file}\0`).update(readFileSync(file));
  return hash.digest('hex');
}

/** @param {string} stampPath @param {string} stamp */
function isCurrent(stampPath, stamp) {
  return existsSync(stampPath) && readFileSync(stampPath, 'utf8') === stamp;
}

/** @param {string} stampPath @param {string} stamp */
function markCurrent(stampPath, stamp) {
  mkdirSync(dirname(stampPath), { recursive: true });
  writeFileSync(stampPath, stamp);
}

/** @param {Error} error */
function failToInstall({ message }) {
  fail(`${message}\nInstalling failed; the cause is above. See "Prerequisites" in README.md.`);
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < MIN_NODE.major || (major === MIN_NODE.major && minor < MIN_NODE.minor)) {
  fail(`Hakam needs Node ${MIN_NODE.major}.${MIN_NODE.minor} or later, and this is ${process.version}.`);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// npm prepares a package that it packs or takes from git, but also a checkout that it has just installed into.
const isPreparing = process.argv.includes('--prepare');
const omitsBuildTools = existsSync('node_modules/express') && !existsSync('node_modules/typescript');
if (isPreparing && omitsBuildTools && process.env.npm_command !== 'pack') process.exit();

const finishGitInstall = mendGlobalGitInstall();

const dependencies = fingerprint(['package-lock.json'], process.versions.modules);
if (!isCurrent('node_modules/.hakam-stamp', dependencies)) {
  await installPackages().catch(failToInstall);
  // Building does not need SQLite, and whoever installs the package gets one of their own.
  if (!isPreparing) {
    await installSqlite().catch(failToInstall);
    markCurrent('node_modules/.hakam-stamp', dependencies);
  }
}

const sources = fingerprint(BUILD_INPUTS, dependencies);
if (process.argv.includes('--force') || !isCurrent('dist/.stamp', sources)) {
  console.error('Building. This takes a few seconds.');
  const { build } = await import('./build.js');
  // An incomplete build is tried again next time, so that installing a C compiler is enough.
  const { isComplete } = await build().catch((error) => fail(`The build failed: ${error.message}`));
  markCurrent('dist/.stamp', isComplete ? sources : '');
}
finishGitInstall?.();

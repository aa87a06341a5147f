// Brings a checkout up to date: dependencies, then the build. Each step is skipped when its inputs are
// unchanged. This file runs before anything is installed, so it imports no package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mendGlobalGitInstall } from './global-git-install.js';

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

/** Whether npm, run by hand, has installed the locked versions, with SQLite built for this Node. */
function isInstalled() {
  /** @param {string} path @returns {Record<string, {version?: string, optional?: boolean}>} */
  const packagesOf = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
  const installed = packagesOf('node_modules/.package-lock.json');
  const hasLockedVersions = Object.entries(packagesOf('package-lock.json')).every(
    ([path, locked]) => path === '' || locked.optional || installed[path]?.version === locked.version,
  );
  const openSqlite = ['-e', 'new (require("better-sqlite3"))(":memory:")'];
  return hasLockedVersions && spawnSync(process.execPath, openSqlite).status === 0;
}

function install() {
  console.error('Installing dependencies. Where SQLite has to be compiled, this takes a few minutes.');
  const env = { ...process.env };
  env.HAKAM_IS_INSTALLING = '1';
  // With the headers that came with Node, node-gyp need not download them.
  const nodeFolder = dirname(dirname(process.execPath));
  if (existsSync(join(nodeFolder, 'include/node/node.h'))) env.npm_config_nodedir = nodeFolder;
  // Under `npm install --global` or `npm pack --dry-run`, this npm would inherit that flag.
  const { status } = spawnSync('npm ci --global=false --dry-run=false --include=dev --no-audit --no-fund', {
    shell: true,
    stdio: [0, 2, 2],
    env,
  });
  if (status !== 0) fail('Installing failed; the cause is above. See "Prerequisites" in README.md.');
}

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < MIN_NODE.major || (major === MIN_NODE.major && minor < MIN_NODE.minor)) {
  fail(`Hakam needs Node ${MIN_NODE.major}.${MIN_NODE.minor} or later, and this is ${process.version}.`);
}
process.chdir(fileURLToPath(new URL('..', import.meta.url)));

// npm prepares a package that it packs or takes from git, but also a checkout that it has just installed into.
if (process.argv.includes('--prepare')) {
  const omitsBuildTools = existsSync('node_modules/express') && !existsSync('node_modules/typescript');
  if (process.env.HAKAM_IS_INSTALLING || (omitsBuildTools && process.env.npm_command !== 'pack'))
    process.exit();
}

const finishGitInstall = mendGlobalGitInstall();

const dependencies = fingerprint(['package-lock.json'], process.versions.modules);
if (!isCurrent('node_modules/.hakam-stamp', dependencies)) {
  if (!isInstalled()) install();
  markCurrent('node_modules/.hakam-stamp', dependencies);
}

const sources = fingerprint(BUILD_INPUTS, dependencies);
if (process.argv.includes('--force') || !isCurrent('dist/.stamp', sources)) {
  console.error('Building.');
  const { build } = await import('./build.js');
  // An incomplete build is tried again next time, so that installing a C compiler is enough.
  const { isComplete } = await build().catch((error) => fail(`The build failed: ${error.message}`));
  markCurrent('dist/.stamp', isComplete ? sources : '');
}
finishGitInstall?.();

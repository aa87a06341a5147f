// The two slow steps of setting up a checkout. It runs before anything is installed, so it imports no package.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Under `npm install --global` or `npm pack --dry-run`, this npm would inherit that flag. */
const NPM_FLAGS = '--global=false --dry-run=false --no-audit --no-fund';
/** SQLite is one large file, so more cores help little. This compiles sooner than its own -O3, and runs as fast. */
const OPTIMISATION = '-O2';

/**
 * Says what it does, how long that may take, and as it goes how long it has taken. npm is heard only if it fails.
 * @param {string} command @param {{doing: string, wait: string, env?: NodeJS.ProcessEnv}} step
 */
async function runNpm(command, { doing, wait, env }) {
  console.error(`${doing} This takes ${wait}.`);
  const npm = spawn(`npm ${command} ${NPM_FLAGS}`, { shell: true, stdio: ['ignore', 'pipe', 'pipe'], env });
  let output = '';
  for (const stream of [npm.stdout, npm.stderr]) stream.on('data', (chunk) => (output += chunk));
  const { isTTY } = process.stderr;
  const startedMs = performance.now();
  const seconds = () => Math.round((performance.now() - startedMs) / 1000);
  const ticker = setInterval(
    () => process.stderr.write(`  ${seconds()} s so far${isTTY ? '\r' : '\n'}`),
    isTTY ? 1000 : 15_000,
  );
  const [status] = await once(npm, 'close').finally(() => clearInterval(ticker));
  if (status !== 0) throw new Error(output);
  console.error(`  Done in ${seconds()} s.`);
}

/** @param {string} script */
function works(script) {
  return spawnSync(process.execPath, ['-e', script]).status === 0;
}

function hasLockedVersions() {
  /** @param {string} path @returns {Record<string, {version?: string, optional?: boolean}>} */
  const packagesOf = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});
  const installed = packagesOf('node_modules/.package-lock.json');
  return Object.entries(packagesOf('package-lock.json')).every(
    ([path, locked]) => path === '' || locked.optional || installed[path]?.version === locked.version,
  );
}

/** Unless npm, run by hand, has done so. Only SQLite needs its install script, and that is a step of its own. */
export async function installPackages() {
  // Packages that were installed on another kind of machine lack this one's binaries.
  if (hasLockedVersions() && works('require("@node-rs/argon2")')) return;
  await runNpm('ci --ignore-scripts --include=dev', {
    doing: 'Downloading packages.',
    wait: 'about 20 s on a fast connection',
  });
}

/** Unless there is a binary that works with this Node. */
export async function installSqlite() {
  if (works('new (require("better-sqlite3"))(":memory:")')) return;
  /** @type {NodeJS.ProcessEnv} */
  const env = { JOBS: 'max', CFLAGS: OPTIMISATION, CXXFLAGS: OPTIMISATION, ...process.env };
  // With the headers that came with Node, node-gyp need not download them.
  const nodeFolder = dirname(dirname(process.execPath));
  if (existsSync(join(nodeFolder, 'include/node/node.h'))) env.npm_config_nodedir = nodeFolder;
  await runNpm('rebuild better-sqlite3 --ignore-scripts=false', {
    doing: 'Setting up SQLite.',
    wait: 'a few seconds, or one to two minutes of compiling if GitHub is out of reach',
    env,
  });
}

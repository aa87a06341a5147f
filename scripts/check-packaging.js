// Installs Hakam outside the checkout in each way that users do, and has a user who is not root judge with it.
// The arguments choose among the ways.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

const NOBODY = 65_534;
const TIMEOUT_MS = 600_000;
const SUM =
  "const [a, b]: number[] = require('fs').readFileSync(0, 'utf8').split(' ').map(Number); console.log(a + b);";

const run = promisify(execFile);
const scratch = mkdtempSync(join(tmpdir(), 'hakam-packaging-'));
const prebuilds = join(scratch, 'prebuilds');

/** @param {string} name */
function folder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

/**
 * better-sqlite3's install script downloads its binary, and failing that compiles for minutes. It looks in a
 * local folder first, so it is given the checkout's binary there. Every install script runs as it does for a user.
 */
async function offerCompiledSqlite() {
  const sqlite = 'node_modules/better-sqlite3';
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await run('tar', [
    '-czf',
    join(folder('prebuilds'), name),
    '-C',
    sqlite,
    'build/Release/better_sqlite3.node',
  ]);
}

/** @param {string[]} args */
async function npm(...args) {
  // Without what `npm run` has put in the environment about this checkout.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(loglevel|local_prefix|global_prefix))/.test(name),
  );
  const env = { ...Object.fromEntries(inherited), npm_config_better_sqlite3_local_prebuilds: prebuilds };
  const { stdout } = await run('npm', ['--prefer-offline', '--no-audit', '--no-fund', ...args], {
    env,
    timeout: TIMEOUT_MS,
  });
  return stdout.trim().split('\n').at(-1) ?? '';
}

/** A repository of its own, as a checkout for CI may be shallow or on no branch. @param {string} repository */
async function gitUrl(repository) {
  const { stdout } = await run('git', ['ls-files', '-z']);
  for (const path of stdout.split('\0').filter(Boolean)) cpSync(path, join(repository, path));
  const git = ['-C', repository, '-c', 'user.name=check', '-c', 'user.email=check@example.invalid'];
  for (const step of [['init'], ['add', '--all'], ['commit', '--quiet', '--message=Check']])
    await run('git', [...git, ...step]);
  return `git+${pathToFileURL(repository).href}`;
}

/** @type {Record<string, (target: string) => Promise<string>>} Each returns the command's path. */
const WAYS = {
  async tarball(target) {
    const name = await npm('pack', '--pack-destination', scratch);
    await npm('install', '--global', '--prefix', target, join(scratch, name));
    return join(target, 'bin/hakam');
  },
  async git(target) {
    await npm('install', '--global', '--prefix', target, await gitUrl(`${target}-repository`));
    return join(target, 'bin/hakam');
  },
  async 'git-local'(target) {
    await npm('install', '--prefix', target, await gitUrl(`${target}-repository`));
    return join(target, 'node_modules/.bin/hakam');
  },
  async bundle(target) {
    await run('tar', ['-xzf', await npm('run', 'bundle', '--', scratch), '-C', target]);
    return join(target, 'hakam/hakam');
  },
};

/** @param {string} hakam @param {string} home */
async function judgeWith(hakam, home) {
  const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (user) chownSync(home, user.uid, user.gid);
  const env = { HOME: home, PATH: `${join(scratch, 'node')}:/usr/bin:/bin`, LANG: 'C' };
  const options = { ...user, cwd: home, env, timeout: TIMEOUT_MS };
  const adding = run(hakam, ['user', 'add', 'student'], options);
  adding.child.stdin?.end('a long password\n');
  await adding;
  const token = (await run(hakam, ['token', 'add', 'student'], options)).stdout.trim();

  const site = spawn(hakam, ['serve', '--port', '0', '--workers', '1'], options);
  let log = '';
  site.stderr.on('data', (chunk) => (log += chunk));
  const ended = once(site, 'close');
  try {
    const url = /http:\S+/.exec(String(await Promise.race([once(site.stdout, 'data'), ended])))?.[0];
    assert.ok(url, `The site did not start: ${log}`);
    assert.doesNotMatch(readFileSync(`/proc/${site.pid}/status`, 'utf8'), /^Uid:\s+0\s/m);
    const page = await (await fetch(`${url}/problems/a-plus-b`)).text();
    const assets = page.match(/\/assets\/[^"]+/g) ?? [];
    assert.ok(assets.length > 0, `The problem's page is not one: ${page}`);
    for (const path of [...assets, '/help', '/api'])
      assert.equal((await fetch(url + path)).status, 200, path);

    for (const [source, verdict] of /** @type {const} */ ([
      [SUM, 'AC'],
      ['console.log(-1)', 'WA'],
    ])) {
      writeFileSync(join(home, 'solution.ts'), source);
      /** @type {string[]} */
      const args = ['submit', 'a-plus-b', 'solution.ts', '--server', url, '--token', token, '--json'];
      const { stdout, stderr } = await run(hakam, args, options).catch((failed) => failed);
      assert.equal(JSON.parse(stdout || '{}').verdict, verdict, stdout + stderr + log);
    }
  } finally {
    site.kill('SIGTERM');
    await ended;
  }
  assert.equal(site.exitCode, 0, log);
}

process.chdir(resolve(import.meta.dirname, '..'));
process.umask(0o022);
try {
  chmodSync(scratch, 0o755);
  // This Node may be in root's home.
  cpSync(process.execPath, join(folder('node'), 'node'));
  await offerCompiledSqlite();
  const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(WAYS);
  const outcomes = await Promise.allSettled(
    wanted.map(async (name) => {
      const install = WAYS[name] ?? assert.fail(`The ways are: ${Object.keys(WAYS).join(', ')}.`);
      await judgeWith(await install(folder(name)), folder(`${name}-home`));
      console.log(`${name}: installed, and judged as a user who is not root.`);
    }),
  );
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === 'fulfilled') continue;
    console.error(`${wanted[index]} failed:`, outcome.reason);
    process.exitCode = 1;
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

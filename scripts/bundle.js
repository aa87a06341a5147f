// Makes one archive that runs on a PC with no internet, no Node and no compiler: this Node, the package, and
// the dependencies as they are installed and compiled here. The argument is the folder to write it to.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { listDependencies } from './dependencies.js';

const LAUNCHER = `#!/bin/sh
here=$(dirname "$(readlink -f "$0")")
exec "$here/node/node" "$here/dist/cli/main.js" "$@"
`;
/** SQLite's source and what compiling it left behind. */
const NOT_NEEDED = /better-sqlite3\/(deps|build\/Release\/(obj|obj\.target|sqlite3\.a))$/;

/** @param {string} root */
function fill(root) {
  const packed = execFileSync('npm', ['pack', '--dry-run', '--json', '--ignore-scripts'], {
    encoding: 'utf8',
  });
  /** @type {[{files: {path: string}[]}]} */
  const [{ files }] = JSON.parse(packed);
  for (const path of [...files.map((file) => file.path), ...listDependencies()])
    cpSync(path, join(root, path), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (each) => !NOT_NEEDED.test(each),
    });
  cpSync(process.execPath, join(root, 'node/node'));
  const prefix = dirname(dirname(process.execPath));
  const licence = [
    'LICENSE',
    'share/doc/node/LICENSE',
    'share/doc/nodejs/LICENSE',
    'share/doc/nodejs/copyright',
  ]
    .map((name) => join(prefix, name))
    .find((path) => existsSync(path));
  if (licence) cpSync(licence, join(root, 'node/LICENSE'));
  writeFileSync(join(root, 'hakam'), LAUNCHER, { mode: 0o755 });
}

if (!existsSync('dist/runtime/sandbox.node')) {
  console.error('A bundle needs the sandbox, which is built on Linux with a C compiler.');
  process.exit(2);
}
if (/** @type {{node_shared?: boolean}} */ (process.config.variables).node_shared) {
  console.error(
    'This Node needs libraries of its distribution. Make the bundle with a Node from nodejs.org.',
  );
  process.exit(2);
}
const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));
const archive = resolve(process.argv[2] ?? '.', `${name}-${version}-${process.platform}-${process.arch}.tgz`);
const scratch = mkdtempSync(join(tmpdir(), 'hakam-bundle-'));
try {
  fill(join(scratch, name));
  mkdirSync(dirname(archive), { recursive: true });
  execFileSync('tar', [
    '-cf',
    archive,
    '--use-compress-program=gzip -2',
    '--owner=0',
    '--group=0',
    '--mode=a+rX,go-w',
    '-C',
    scratch,
    name,
  ]);
  console.log(archive);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

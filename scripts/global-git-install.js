// To install from git, npm clones the package and runs a second npm in the clone to prepare it. Under `--global`
// that one inherits the flag: it installs no build tools, and puts a link to the clone where the first npm is
// unpacking the dependencies. Some of those are lost, and the link dangles once the clone is deleted.
import { cpSync, existsSync, mkdirSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { listDependencies } from './dependencies.js';

/**
 * If that is happening, turns the link back into a folder, and returns the function that fills it with the
 * clone's dependencies once they are installed.
 */
export function mendGlobalGitInstall() {
  const {
    npm_config_global: isGlobal,
    npm_config_global_prefix: prefix,
    _PACOTE_NO_PREPARE_: isFromGit,
  } = process.env;
  const target = join(prefix ?? '', 'lib/node_modules/hakam');
  if (!isGlobal || !isFromGit || !existsSync(target) || realpathSync(target) !== realpathSync('.'))
    return undefined;
  rmSync(target);
  mkdirSync(join(target, 'node_modules'), { recursive: true });
  return () => {
    renameSync(join(target, 'node_modules'), join(target, 'incomplete'));
    for (const path of listDependencies())
      cpSync(path, join(target, path), { recursive: true, verbatimSymlinks: true });
    rmSync(join(target, 'incomplete'), { recursive: true, force: true, maxRetries: 3 });
  };
}

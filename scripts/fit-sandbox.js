// Runs after an install. The package holds the sandbox as compiled where it was packed, which suits most
// machines and needs no compiler. On another processor or an older C library, it is compiled again.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { buildAddon } from './build-addon.js';

function runsHere() {
  const addon = spawnSync(process.execPath, [
    '-e',
    'process.dlopen({ exports: {} }, "./dist/runtime/sandbox.node")',
  ]);
  // With no socket to take requests from, it ends at once.
  const launcher = spawnSync('./dist/runtime/launcher');
  return addon.status === 0 && launcher.status === 0;
}

// A checkout has a build of its own.
if (!existsSync('scripts/setup.js') && !runsHere()) buildAddon();

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useFolder } from './judge.ts';
import { watchResources } from './resource-watch.ts';

const NO_BOUNDS = { memoryMib: Infinity, processes: Infinity, threads: Infinity, diskMib: Infinity };
const folder = useFolder();
writeFileSync(join(folder, 'ballast'), Buffer.alloc(2 * 2 ** 20, 'ballast'));

test.concurrent.for(Object.keys(NO_BOUNDS))(
  'past the bound on %s, the watched processes are killed and no other',
  async (measure, { onTestFinished }) => {
    const root = spawn('sh', ['-c', 'sleep 100 & sleep 100; first=$?; wait $!; echo $first $?']);
    const printed = once(root.stdout, 'data');
    const excess = await new Promise((onExcess) => {
      const bounds = { ...NO_BOUNDS, [measure]: 1 };
      onTestFinished(watchResources({ root: root.pid!, folder, bounds, onExcess }).stop);
    });
    expect([excess, String(await printed)]).toEqual([measure, '137 137\n']);
  },
);

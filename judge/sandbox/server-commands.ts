import { packagePath } from '../package-path.ts';
import { MAX_MEMORY_LIMIT_MIB } from '../problem/model.ts';
import type { ServerCommand } from './fork-server.ts';
import { availableStackMib, heapFlags, RUNTIME_FLAGS, STACK_MARGIN_MIB, stackMib } from './node-flags.ts';
import type { Brokered, NodeSpec } from './sandbox.ts';

const FORK_FLAGS = [
  // A child has none of V8's helper threads, so nothing may be left to them.
  '--single-threaded',
  '--v8-pool-size=1',
  // Its timer would come due in the server, and every child from then on would begin with a full collection.
  '--no-memory-reducer',
];
const ENVIRONMENT = ['TZ=UTC', 'OUTPUT_PATH=output.txt'];
/** For `native/heap.c`. A name in `LD_PRELOAD` cannot hold a space, so its folder goes separately. */
const PRELOAD = ['LD_PRELOAD=sandbox.node', `LD_LIBRARY_PATH=${packagePath('dist/runtime')}`];

export function nodeServer(
  { limits: { memoryLimitMib }, isFrugal }: NodeSpec,
  extraFlags: string[],
): ServerCommand {
  const stack = Math.min(stackMib(memoryLimitMib), availableStackMib());
  const flags = [
    ...FORK_FLAGS,
    ...RUNTIME_FLAGS,
    ...heapFlags(memoryLimitMib, isFrugal),
    `--stack-size=${stack * 1024}`,
  ];
  return {
    args: [process.execPath, ...flags, ...extraFlags, packagePath('dist/runtime/fork-server-main.cjs')],
    environment: ['UV_THREADPOOL_SIZE=1', ...PRELOAD, ...ENVIRONMENT],
    stackMib: stack + STACK_MARGIN_MIB,
  };
}

/** One serves every memory limit, so its children's stack must be good for the largest. */
export function brokeredServer(brokered: Brokered): ServerCommand {
  return {
    args: 'interpreter' in brokered ? brokered.interpreter : [packagePath('dist/runtime/launcher')],
    environment: [...ENVIRONMENT, 'ONLINE_JUDGE=1'],
    stackMib: MAX_MEMORY_LIMIT_MIB + STACK_MARGIN_MIB,
  };
}

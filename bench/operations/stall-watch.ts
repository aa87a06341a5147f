// Loaded into every process of a site with --import. The first SIGUSR2 starts a watch on the event loop, and each
// later one prints the longest stall since the last.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { isMainThread } from 'node:worker_threads';

const delays = monitorEventLoopDelay({ resolution: 5 });

if (isMainThread) {
  process.on('SIGUSR2', () => {
    if (!delays.enable()) console.log(`Longest stall: ${delays.max / 1e6} ms`);
    delays.reset();
  });
}

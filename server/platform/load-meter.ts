import { performance } from 'node:perf_hooks';

/** Returns a function that gives the share of the time since its last call in which the event loop was busy. */
export function loadMeter(): () => number {
  let last = performance.eventLoopUtilization();
  return () => {
    const [before, now] = [last, performance.eventLoopUtilization()];
    last = now;
    return performance.eventLoopUtilization(now, before).utilization || 0;
  };
}

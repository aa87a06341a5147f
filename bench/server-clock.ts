// Loaded into `hakam serve` with --import. It tells the parent how long a request took, from its arrival to the
// reply's last byte, since a client's own time would flatter every ratio. On request, it watches the event loop.
import { subscribe } from 'node:diagnostics_channel';
import type { IncomingMessage } from 'node:http';
import { mainThreadMs } from './processes.ts';

export interface Stall {
  wallMs: number;
  /** What is left on a busy machine, where the thread also waits for a core. */
  cpuMs: number;
}

const TICK_MS = 2;

const startsMs = new WeakMap<IncomingMessage, number>();
subscribe('http.server.request.start', (message) => {
  const { request } = message as { request: IncomingMessage };
  if (request.headers['x-timed']) startsMs.set(request, performance.now());
});
subscribe('http.server.response.finish', (message) => {
  const startedMs = startsMs.get((message as { request: IncomingMessage }).request);
  if (startedMs !== undefined) process.send?.(performance.now() - startedMs);
});

function readClocks(): Stall {
  return { wallMs: performance.now(), cpuMs: mainThreadMs(process.pid) };
}

/** Returns the function that ends the watch. */
function watchForStalls(): () => Stall {
  const longest = { wallMs: 0, cpuMs: 0 };
  let last = readClocks();
  function tick(): Stall {
    const now = readClocks();
    longest.wallMs = Math.max(longest.wallMs, now.wallMs - last.wallMs);
    longest.cpuMs = Math.max(longest.cpuMs, now.cpuMs - last.cpuMs);
    last = now;
    return longest;
  }
  const timer = setInterval(tick, TICK_MS).unref();
  return () => {
    clearInterval(timer);
    return tick();
  };
}

let endWatch: (() => Stall) | undefined;
process.on('message', (message) => {
  if (message === 'watch') endWatch = watchForStalls();
  if (message === 'watch' || message === 'report') process.send?.(message === 'watch' ? {} : endWatch!());
});
process.channel?.unref();

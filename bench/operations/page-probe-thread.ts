import { parentPort, workerData } from 'node:worker_threads';
import type { Login } from './stage.ts';
import { Visitor } from './visitor.ts';

const INTERVAL_MS = 50;
/** Each keeps a connection of its own, so that every process of the site gets some. */
const VISITOR_COUNT = 7;

const { url, login, pages } = workerData as { url: string; login: Login; pages: string[] };
const visitors = Array.from({ length: VISITOR_COUNT }, () => new Visitor(() => url, login));
let timesMs: Promise<number>[] = [];

function openPage(): void {
  const [visitor, page] = [
    visitors[timesMs.length % visitors.length]!,
    pages[timesMs.length % pages.length]!,
  ];
  timesMs.push(visitor.ask(page).then(({ elapsedMs }) => elapsedMs));
}

// A page that fails ends the thread with its error.
parentPort!.on('message', (message) => {
  // By the clock, and not after each answer: a stall must count once for every page that it held up.
  if (message === 'start') return void setInterval(openPage, INTERVAL_MS);
  void Promise.all(timesMs).then((times) => parentPort!.postMessage(times));
  timesMs = [];
});

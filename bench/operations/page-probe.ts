// A thread of its own, so that the crowd's work in the benchmark's main thread is no part of the times.
import { parentPort, workerData } from 'node:worker_threads';
import { type Login, SLUG } from './stage.ts';
import { Visitor } from './visitor.ts';

const INTERVAL_MS = 50;
const PAGES = ['/', '/problems', `/problems/${SLUG}`, '/problems/fill-the-square', '/submissions'];

const { url, login } = workerData as { url: string; login: Login };
const visitor = new Visitor(() => url, login);
let timesMs: Promise<number>[] = [];

// By the clock, and not after each answer: a stall must count once for every page that it held up.
setInterval(() => {
  timesMs.push(visitor.ask(PAGES[timesMs.length % PAGES.length]!).then(({ elapsedMs }) => elapsedMs));
}, INTERVAL_MS);

// Any message asks for the times since the last one. A page that fails ends the thread with its error.
parentPort!.on('message', () => {
  void Promise.all(timesMs).then((times) => parentPort!.postMessage(times));
  timesMs = [];
});

import { cpus } from 'node:os';

const BUSY_LOAD = 0.75;
/** A reader is no help against one long job, such as an import. */
const BUSY_READS = 50;
/** Nor is it while judging takes every core. */
const SPARE_CORES = 0.3;
const BUSY_REPORTS = 3;
const IDLE_LOAD = 0.3;
const IDLE_REPORTS = 300;

/** Chooses the number of processes from their load, so that a quiet site has one. */
export class Scaling {
  #busyReports = 0;
  #idleReports = 0;

  constructor(private readonly maxProcesses: number) {}

  /** Call it once a second, with the load of each process from 0 to 1, and the reads that they have answered. */
  wanted(loads: number[], readCount: number, idleCores: number): number {
    const [count, total] = [loads.length, loads.reduce((sum, load) => sum + load)];
    const isBusy = total >= BUSY_LOAD * count && readCount >= BUSY_READS && idleCores >= SPARE_CORES;
    this.#busyReports = isBusy ? this.#busyReports + 1 : 0;
    this.#idleReports = total < IDLE_LOAD * (count - 1) ? this.#idleReports + 1 : 0;
    const change = Number(this.#busyReports >= BUSY_REPORTS) - Number(this.#idleReports >= IDLE_REPORTS);
    if (change !== 0) this.#busyReports = this.#idleReports = 0;
    return Math.min(count + change, this.maxProcesses);
  }
}

/** Returns a function that gives how many of the machine's cores were idle since its last call. */
export function idleCoreMeter(): () => number {
  const read = (): [idleMs: number, atMs: number] => [
    cpus().reduce((sum, { times }) => sum + times.idle, 0),
    performance.now(),
  ];
  let last = read();
  return () => {
    const [[idleBeforeMs, beforeMs], [idleMs, nowMs]] = [last, (last = read())];
    return (idleMs - idleBeforeMs) / (nowMs - beforeMs);
  };
}

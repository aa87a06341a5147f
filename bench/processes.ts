import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

function statusMib(pid: number, field: string): number {
  return parseInt(readFileSync(`/proc/${pid}/status`, 'utf8').split(`${field}:`)[1]!) / 1024;
}

export const residentMib = (pid: number): number => statusMib(pid, 'VmRSS');
export const peakResidentMib = (pid: number): number => statusMib(pid, 'VmHWM');

export function resetPeakResident(pid: number): void {
  writeFileSync(`/proc/${pid}/clear_refs`, '5');
}

/** Empty for a process or thread that has just ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, 'utf8');
  } catch {
    return '';
  }
}

export function childrenOf(pid: number): number[] {
  const threads = readdirSync(`/proc/${pid}/task`);
  return threads
    .flatMap((thread) => readProc(`${pid}/task/${thread}/children`).split(' '))
    .filter(Boolean)
    .map(Number);
}

export const isForkServer = (pid: number): boolean => readProc(`${pid}/cmdline`).includes('fork-server-main');

/** A site's main process, and then its readers. */
export function siteProcesses(pid: number): number[] {
  return [pid, ...childrenOf(pid).filter((child) => readProc(`${child}/cmdline`).includes('reader-main'))];
}

/** The resident memory of the largest child of a process that is idle, which is a fork server. */
export function largestChildMib(pid: number): number {
  return Math.max(...childrenOf(pid).map(residentMib));
}

/** User and system time: its own, and then that of the children it has waited for. Linux counts in hundredths. */
function cpuTimesMs(path: string): number[] {
  return readProc(`${path}/stat`)
    .split(') ')[1]!
    .split(' ')
    .slice(11, 15)
    .map((ticks) => Number(ticks) * 10);
}

export function cpuMs(pid: number, thread?: number): number {
  const [userMs, systemMs] = cpuTimesMs(thread ? `${pid}/task/${thread}` : String(pid));
  return userMs! + systemMs!;
}

/** User and system time, to the nanosecond. */
export function mainThreadMs(pid: number): number {
  return parseInt(readProc(`${pid}/task/${pid}/schedstat`)) / 1e6;
}

/** Of an idle site or worker, with its fork servers and all that they have run. */
export function treeCpuMs(pid: number): number {
  return [pid, ...childrenOf(pid)].flatMap((each) => cpuTimesMs(String(each))).reduce((sum, ms) => sum + ms);
}

import { readdirSync, readFileSync } from 'node:fs';

const PAGE_KIB = 4;

export interface ProcessFacts {
  pid: number;
  parent: number;
  threadCount: number;
  /** With `pid`, it tells a process from a later one that has the same number. */
  startedAt: number;
  residentKib: number;
}

function factsOf(pid: string): ProcessFacts | [] {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ').map(Number);
    return {
      pid: Number(pid),
      parent: fields[1]!,
      threadCount: fields[17]!,
      startedAt: fields[19]!,
      residentKib: fields[21]! * PAGE_KIB,
    };
  } catch {
    return [];
  }
}

/** Zombies count too. */
export function listProcesses(): ProcessFacts[] {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap(factsOf);
}

export function childrenOf(pid: number): number[] {
  return listProcesses()
    .filter(({ parent }) => parent === pid)
    .map((child) => child.pid);
}

export function commandOf(pid: number): string {
  try {
    return readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return '';
  }
}

export function forkServersOf(parent = process.pid): number[] {
  return childrenOf(parent).filter((pid) => commandOf(pid).includes('fork-server-main'));
}

/** A child gets its limit on CPU time with its run. */
function isSpare(pid: number): boolean {
  try {
    return /^Max cpu time +unlimited/m.test(readFileSync(`/proc/${pid}/limits`, 'utf8'));
  } catch {
    return false;
  }
}

/** Those that have a run. */
export function sandboxedProcessesOf(parent = process.pid): number[] {
  return forkServersOf(parent)
    .flatMap(childrenOf)
    .filter((pid) => !isSpare(pid));
}

/** Those that wait for one. */
export function sparesOf(server: number): number[] {
  return childrenOf(server).filter(isSpare);
}

export function openDescriptorCount(): number {
  return readdirSync('/proc/self/fd').length;
}

/** The processes that one has started, however deep. Once seen, each stays a member even if its parent ends. */
export class Descendants {
  readonly #root: number;
  #startedAt = new Map<number, number>();

  constructor(root: number) {
    this.#root = root;
  }

  list(): ProcessFacts[] {
    const all = listProcesses();
    const members = new Set(
      all.filter(
        ({ pid, parent, startedAt }) => parent === this.#root || this.#startedAt.get(pid) === startedAt,
      ),
    );
    for (const member of members)
      for (const other of all) if (other.parent === member.pid) members.add(other);
    this.#startedAt = new Map([...members].map(({ pid, startedAt }) => [pid, startedAt]));
    return [...members];
  }
}

/** One that has ended already is no error. */
export function killAll(processes: ProcessFacts[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {}
  }
}

import { constants } from 'node:os';
import type { Readable, Writable } from 'node:stream';
import type { RunFiles } from './run-files.ts';
import type { Root } from './file-view.ts';
import type { Limits } from '../problem/model.ts';

/** A file that a program can open by name, in either letter case. */
export interface NamedFile {
  name: string;
  /** Each has an offset of its own, so the file can be open this many times without the readers meeting. */
  fds: number[];
  isWritable: boolean;
}

/** A run that is not Node's. Its calls that name a file are answered from outside, by `file-view.ts`. */
export type Brokered = {
  roots: Root[];
  /** Files to read in its working folder. */
  texts: Record<string, string>;
} &
  /** The command of a fork server, whose children get the job. */
  (
    | { interpreter: string[] }
    /** A program of the host's, or a static one. The job is its arguments. */
    | { executable: string | { bytes: Uint8Array; hash: string } }
  );

interface CommonSpec {
  limits: Limits;
  /** Whether V8 should collect garbage early. */
  isFrugal?: boolean;
  streams: { stdin: number; stdout: number } | 'pipes';
  stderr: number;
  /** Tells the process what to do. */
  job: number;
}

export interface NodeSpec extends CommonSpec {
  /** Receives the process's `Report`. */
  report: number;
  named: NamedFile[];
}

export interface BrokeredSpec extends CommonSpec {
  brokered: Brokered;
  files: RunFiles;
}

export type RunSpec = NodeSpec | BrokeredSpec;

/** What was measured from outside. `verdict.ts` decides what it means. */
export interface RunFacts {
  cpuMs: number;
  wallMs: number;
  /** Peak resident memory, less that of an empty program. `withRun` adds what its files held past the output limit. */
  memoryKib: number;
  exitCode?: number;
  signal?: string;
  stoppedFor?: 'cpu' | 'wall' | 'memory' | 'cancel';
}

export interface RunHandle {
  /** Two runs settle in the order in which they ended. Rejects with `SandboxFault`. */
  facts: Promise<RunFacts>;
  cancel(): void;
  /** Adds to the wall limit. */
  excuse(wallMs: number): void;
  /** If the spec asked for them. Writing never fails, and `output` ends only once the program has. */
  pipes?: { input: Writable; output: Readable };
}

/** An empty file with no name, open for reading and writing. */
export interface ScratchFile {
  fd: number;
  /** Opens it again, read-only and at its start. The caller closes the descriptor. */
  reopen(this: void): number;
  close(): void;
}

/** Runs every program, be it a solution, generator, validator or checker. One belongs to each pool thread. */
export interface Sandbox {
  scratchFile(): ScratchFile;
  /** The spec's descriptors must stay open until the facts settle. */
  start(spec: RunSpec): RunHandle;
  close(): void;
}

/** The sandbox itself failed, so the run says nothing about the program. */
export class SandboxFault extends Error {
  override readonly name = 'SandboxFault';
}

export function signalName(signal: number): string {
  return Object.entries(constants.signals).find(([, number]) => number === signal)?.[0] ?? `signal ${signal}`;
}

/** A run goes on a little past the limit, which shows whether it missed narrowly. */
export function cpuCutoffMs(limits: Limits): number {
  return Math.ceil(limits.timeLimitMs * 1.2) + 5;
}

export function wallLimitMs(limits: Limits): number {
  return 2 * limits.timeLimitMs + 1000;
}

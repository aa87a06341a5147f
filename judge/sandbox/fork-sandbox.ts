import { openSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { packagePath } from '../package-path.ts';
import { DEFAULT_LIMITS } from '../problem/model.ts';
import { loadAddon } from './addon.ts';
import { ForkServer } from './fork-server.ts';
import { heapFlags } from './node-flags.ts';
import { encodeJob } from './job.ts';
import type { Reply, Request } from './protocol.ts';
import {
  cpuCutoffMs,
  type RunFacts,
  type RunHandle,
  type RunSpec,
  type Sandbox,
  SandboxFault,
  type ScratchFile,
  signalName,
  wallLimitMs,
} from './sandbox.ts';

/** Each memory limit needs a server with its own heap size. */
const MAX_SERVERS = 3;
/** A server's children share one address layout and hash seed, so it does not serve for ever. */
const MAX_RUNS_A_SERVER = 10_000;
/** Untouched arrays cost no memory, so a program may reserve well beyond its limit. */
const ALLOCATION_FACTOR = 4;
const UNLIMITED_KIB = 2 ** 31 - 1;

interface ReadyServer {
  server: ForkServer;
  /** The peak memory of an empty program. */
  idleKib: Promise<number>;
}

type FileSpec = RunSpec & { streams: object };

function toRequest(spec: FileSpec, residentLimitKib: number): Request {
  return {
    cpuLimitMs: cpuCutoffMs(spec.limits),
    wallLimitMs: wallLimitMs(spec.limits),
    residentLimitKib,
    allocationLimitKib: spec.limits.memoryLimitMib * 1024 * ALLOCATION_FACTOR,
    // One byte more, so that a file's size shows whether the limit was passed.
    fileLimitBytes: spec.limits.outputLimitMib * 2 ** 20 + 1,
    descriptors: [
      ...[spec.streams.stdin, spec.streams.stdout, spec.stderr, spec.job, spec.report].map((fd) => ({ fd })),
      ...spec.files.flatMap(({ name, fds }) => fds.map((fd) => ({ fd, name }))),
    ],
  };
}

function toFacts(reply: Reply, idleKib: number, spec: RunSpec): RunFacts {
  const cpuMs = reply.cpuUs / 1000;
  if (reply.stop === 'not-started') throw new SandboxFault('The fork server could not start a process');
  const signal = reply.signal ? signalName(reply.signal) : undefined;
  // A program can send neither, so the cause is the host or a failure to confine it.
  if ((signal === 'SIGKILL' || signal === 'SIGTERM') && !reply.stop && cpuMs <= spec.limits.timeLimitMs) {
    throw new SandboxFault('A sandboxed process could not be confined, or was killed from outside');
  }
  return {
    cpuMs,
    wallMs: reply.wallMs,
    memoryKib: Math.max(0, reply.peakKib - idleKib),
    exitCode: signal ? undefined : reply.exitCode,
    signal,
    stoppedFor: reply.stop,
  };
}

/** Runs each program in a confined fork of a warmed-up Node process. */
export class ForkSandbox implements Sandbox {
  readonly #addon = loadAddon(packagePath('dist/runtime/sandbox.node'));
  /** By the kind of heap, the most recently used last. */
  readonly #servers = new Map<string, ReadyServer>();
  readonly #extraFlags: string[];

  /** Tests pass Node a flag that loads native code, to stand in for an escape from V8. */
  constructor(extraFlags: string[] = []) {
    this.#extraFlags = extraFlags;
  }

  scratchFile(): ScratchFile {
    const fd = this.#addon.memoryFile();
    return {
      fd,
      reopen: () => openSync(`/proc/self/fd/${fd}`, 'r'),
      close: () => this.#addon.closeFile(fd),
    };
  }

  start({ streams, ...spec }: RunSpec): RunHandle {
    if (streams !== 'pipes') return this.#start({ ...spec, streams });
    // Holding the child's ends until it is gone spares us EPIPE, and hides an early close from the other side.
    const [stdin, inputFd] = this.#addon.pipe(0);
    const [stdout, outputFd] = this.#addon.pipe(1);
    const input = new Socket({ fd: inputFd, readable: false });
    const output = new Socket({ fd: outputFd, writable: false });
    const release = (): void => {
      input.destroy();
      for (const fd of [stdin, stdout]) this.#addon.closeFile(fd);
    };
    input.on('error', () => undefined).on('finish', () => input.destroy());
    try {
      const handle = this.#start({ ...spec, streams: { stdin, stdout } });
      return { ...handle, facts: handle.facts.finally(release), pipes: { input, output } };
    } catch (error) {
      release();
      output.destroy();
      throw error;
    }
  }

  close(): void {
    for (const { server } of this.#servers.values()) server.stop();
    this.#servers.clear();
  }

  #start(spec: FileSpec): RunHandle {
    const { server, idleKib } = this.#serverFor(spec);
    const started = idleKib.then((idle) => ({
      idle,
      ...server.run(toRequest(spec, idle + spec.limits.memoryLimitMib * 1024)),
    }));
    // A run that could not start says so through its facts.
    const onceStarted = (act: (id: number) => void): void =>
      void started.then(
        ({ id }) => act(id),
        () => undefined,
      );
    return {
      facts: started.then(async ({ idle, reply }) => toFacts(await reply, idle, spec)),
      cancel: () => onceStarted((id) => server.cancel(id)),
      excuse: (wallMs) => onceStarted((id) => server.excuse(id, wallMs)),
    };
  }

  #serverFor({ limits: { memoryLimitMib }, isFrugal = false }: RunSpec): ReadyServer {
    const key = `${memoryLimitMib} ${isFrugal}`;
    let ready = this.#servers.get(key);
    this.#servers.delete(key);
    if (ready && ready.server.runCount >= MAX_RUNS_A_SERVER && !ready.server.isBusy) ready.server.stop();
    if (!ready || ready.server.isStopped) {
      this.#makeRoom();
      const server = new ForkServer(this.#addon, memoryLimitMib, [
        ...heapFlags(memoryLimitMib, isFrugal),
        ...this.#extraFlags,
      ]);
      ready = { server, idleKib: this.#measureIdleKib(server) };
    }
    this.#servers.set(key, ready);
    return ready;
  }

  #makeRoom(): void {
    for (const [key, { server }] of this.#servers) {
      if (this.#servers.size < MAX_SERVERS || server.isBusy) continue;
      server.stop();
      this.#servers.delete(key);
    }
  }

  async #measureIdleKib(server: ForkServer): Promise<number> {
    const file = this.scratchFile();
    try {
      const { fd } = file;
      writeSync(fd, encodeJob({ action: 'run', format: 'commonjs', args: [] }, ''), 0);
      const spec = {
        limits: DEFAULT_LIMITS,
        streams: { stdin: fd, stdout: fd },
        stderr: fd,
        job: fd,
        report: fd,
        files: [],
      };
      const reply = await server.run(toRequest(spec, UNLIMITED_KIB)).reply;
      if (reply.exitCode !== 0) {
        server.stop();
        throw new SandboxFault(`An empty program failed: ${JSON.stringify(toFacts(reply, 0, spec))}`);
      }
      return reply.peakKib;
    } finally {
      file.close();
    }
  }
}

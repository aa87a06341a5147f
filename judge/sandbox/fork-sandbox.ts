import { closeSync, openSync, writeFileSync, writeSync } from 'node:fs';
import { Socket } from 'node:net';
import { packagePath } from '../package-path.ts';
import { DEFAULT_LIMITS } from '../problem/model.ts';
import { loadAddon } from './addon.ts';
import { ForkServer } from './fork-server.ts';
import { LRUCache } from 'lru-cache';
import { threadBroker } from './broker.ts';
import { RunFiles } from './run-files.ts';
import { FileView } from './file-view.ts';
import { brokeredServer, nodeServer } from './server-commands.ts';
import { encodeJob } from './job.ts';
import type { Reply, Request } from './protocol.ts';
import {
  cpuCutoffMs,
  type Brokered,
  type RunFacts,
  type RunHandle,
  type RunSpec,
  type Sandbox,
  SandboxFault,
  type ScratchFile,
  signalName,
  wallLimitMs,
} from './sandbox.ts';

/** Of Node's, where each memory limit needs a server with its own heap size. */
const MAX_SERVERS = 3;
const MAX_EXECUTABLES = 8;
/** A server's children share one address layout and hash seed, so it does not serve for ever. */
const MAX_RUNS_A_SERVER = 10_000;
/** Untouched arrays cost no memory, so a program may reserve well beyond its limit. */
const ALLOCATION_FACTOR = 4;
/** Solutions give a thread a stack of up to 1 GiB, and use little of it. */
const THREAD_STACK_ALLOWANCE_MIB = 1280;
const UNLIMITED_KIB = 2 ** 31 - 1;

interface ReadyServer {
  server: ForkServer;
  /** The peak memory of an empty program. */
  idleKib: Promise<number>;
  isNode: boolean;
}

type Started = ReturnType<ForkServer['run']>;

type FileSpec = RunSpec & { streams: object };

function toRequest(spec: FileSpec, residentLimitKib: number): Request {
  return {
    cpuLimitMs: cpuCutoffMs(spec.limits),
    wallLimitMs: wallLimitMs(spec.limits),
    residentLimitKib,
    allocationLimitKib:
      (spec.limits.memoryLimitMib * ALLOCATION_FACTOR +
        ('brokered' in spec ? THREAD_STACK_ALLOWANCE_MIB : 0)) *
      1024,
    // One byte more, so that a file's size shows whether the limit was passed.
    fileLimitBytes: spec.limits.outputLimitMib * 2 ** 20 + 1,
    descriptors: [
      ...[spec.streams.stdin, spec.streams.stdout, spec.stderr, spec.job].map((fd) => ({ fd })),
      ...('brokered' in spec
        ? []
        : [{ fd: spec.report }, ...spec.named.flatMap(({ name, fds }) => fds.map((fd) => ({ fd, name })))]),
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

/** Runs each program in a confined fork of a fork server. */
export class ForkSandbox implements Sandbox {
  readonly #addon = loadAddon(packagePath('dist/runtime/sandbox.node'));
  /** By their commands, the most recently used last. */
  readonly #servers = new Map<string, ReadyServer>();
  readonly #extraFlags: string[];

  /** In memory, by their hashes, since the disk may not allow executing. */
  readonly #executables = new LRUCache<string, ScratchFile>({
    max: MAX_EXECUTABLES,
    dispose: (file) => file.close(),
  });
  readonly #hiddenFolder?: string;

  /**
   * No program sees `hiddenFolder`, even if it lies among a compiler's own. Tests pass Node a flag that loads native
   * code, to stand in for an escape from V8.
   */
  constructor({ extraFlags = [], hiddenFolder }: { extraFlags?: string[]; hiddenFolder?: string } = {}) {
    this.#extraFlags = extraFlags;
    this.#hiddenFolder = hiddenFolder;
  }

  scratchFile(): ScratchFile {
    const fd = this.#addon.memoryFile();
    return {
      fd,
      reopen: () => openSync(`/proc/self/fd/${fd}`, 'r'),
      close: () => this.#addon.closeFile(fd),
    };
  }

  start(spec: RunSpec): RunHandle {
    const { streams } = spec;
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
    this.#executables.clear();
  }

  #start(spec: FileSpec): RunHandle {
    const { server, idleKib } = this.#serverFor(spec);
    const run = (residentLimitKib: number): Started => {
      const request = toRequest(spec, residentLimitKib);
      return this.#send(server, request, spec);
    };
    const started = idleKib.then((idle) => ({ idle, ...run(idle + spec.limits.memoryLimitMib * 1024) }));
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

  #send(server: ForkServer, request: Request, spec: FileSpec): Started {
    if (!('brokered' in spec)) return server.run(request);
    const { brokered } = spec;
    const broker = threadBroker(this.#addon);
    const view = new FileView(spec, {
      scratchFile: () => this.scratchFile(),
      hiddenFolder: this.#hiddenFolder,
    });
    const executable = 'executable' in brokered ? [this.#openExecutable(brokered.executable)] : [];
    const brokerKey = broker.add(view);
    const own = [broker.socketFd, ...executable].map((fd) => ({ fd }));
    const { id, reply } = server.run({
      ...request,
      brokerKey,
      descriptors: [...request.descriptors, ...own],
    });
    for (const fd of executable) closeSync(fd);
    const checked = reply.then((ended) => {
      if (view.fault)
        throw new SandboxFault('A file could not be opened for a program', { cause: view.fault });
      return ended;
    });
    return { id, reply: checked.finally(() => broker.remove(brokerKey)) };
  }

  #openExecutable(executable: string | { bytes: Uint8Array; hash: string }): number {
    if (typeof executable === 'string') return openSync(executable, 'r');
    if (!this.#executables.has(executable.hash)) {
      const file = this.scratchFile();
      writeFileSync(file.fd, executable.bytes);
      this.#executables.set(executable.hash, file);
    }
    return this.#executables.get(executable.hash)!.reopen();
  }

  #serverFor(spec: RunSpec): ReadyServer {
    const { limits, isFrugal = false } = spec;
    const brokered = 'brokered' in spec ? spec.brokered : undefined;
    const key = brokered ? brokeredServer(brokered).args.join(' ') : `${limits.memoryLimitMib} ${isFrugal}`;
    let ready = this.#servers.get(key);
    this.#servers.delete(key);
    if (ready && ready.server.runCount >= MAX_RUNS_A_SERVER && !ready.server.isBusy) ready.server.stop();
    if (!ready || ready.server.isStopped) {
      if (!brokered) this.#makeRoom();
      const server = new ForkServer(
        this.#addon,
        'brokered' in spec ? brokeredServer(spec.brokered) : nodeServer(spec, this.#extraFlags),
      );
      const idleKib =
        brokered && 'executable' in brokered ? Promise.resolve(0) : this.#measureIdleKib(server, brokered);
      // Or its one failure would fail every later run.
      idleKib.catch(() => server.stop());
      ready = { server, idleKib, isNode: !brokered };
    }
    this.#servers.set(key, ready);
    return ready;
  }

  #makeRoom(): void {
    const nodes = [...this.#servers].filter(([, { isNode }]) => isNode);
    let count = nodes.length;
    for (const [key, { server }] of nodes) {
      if (count < MAX_SERVERS || server.isBusy) continue;
      count--;
      server.stop();
      this.#servers.delete(key);
    }
  }

  async #measureIdleKib(server: ForkServer, brokered?: Brokered): Promise<number> {
    const file = this.scratchFile();
    try {
      const { fd } = file;
      // An interpreter takes an empty job for an empty program.
      if (!brokered) writeSync(fd, encodeJob({ action: 'run', format: 'commonjs', args: [] }, ''), 0);
      const spec = {
        limits: DEFAULT_LIMITS,
        streams: { stdin: fd, stdout: fd },
        stderr: fd,
        job: fd,
        ...(brokered ? { brokered, files: new RunFiles(this) } : { report: fd, named: [] }),
      };
      const request = toRequest(spec, UNLIMITED_KIB);
      const reply = await this.#send(server, request, spec).reply;
      if (reply.exitCode !== 0)
        throw new SandboxFault(`An empty program failed: ${JSON.stringify(toFacts(reply, 0, spec))}`);
      return reply.peakKib;
    } finally {
      file.close();
    }
  }
}

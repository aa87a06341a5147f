import cluster, { type Worker } from 'node:cluster';
import type { Socket } from 'node:net';
import { packagePath } from '../../../judge/index.ts';
import type { NotedRequest } from '../operations/monitor.ts';
import type { FromReader, ReaderSetup, ToReader } from './protocol.ts';

export const READER_PROGRAM = packagePath('dist/server/site/cluster/reader-main.js');

/** A reader that is slow to take connections gets no more, so a busy or stuck one holds up few. */
const MAX_IN_TRANSIT = 8;
const STOP_MS = 4000;
const SILENCE_MS = 60_000;

interface Listeners {
  onRequests: (requests: NotedRequest[]) => void;
  /** Gets the connections that the reader did not live to take. */
  onOrphan: (socket: Socket) => void;
}

/** A reader process, as the main process sees it. */
export class Reader {
  state: 'starting' | 'ready' | 'leaving' = 'starting';
  load = 0;
  /** Resolves when it is ready, or has ended. */
  readonly started: Promise<void>;
  readonly ended: Promise<void>;
  readonly #worker: Worker;
  readonly #inTransit: Socket[] = [];
  #watchdog: NodeJS.Timeout;

  constructor(setup: () => ReaderSetup, { onRequests, onOrphan }: Listeners) {
    cluster.setupPrimary({ exec: READER_PROGRAM, args: [], execArgv: [] });
    const worker = (this.#worker = cluster.fork());
    this.#watchdog = this.#killAfter(SILENCE_MS);
    this.ended = new Promise<void>((resolve) => {
      worker.once('exit', () => resolve());
      // One that could not be started has no exit. Any other error is a message to a process that is ending.
      worker.on('error', () => this.pid === undefined && resolve());
    }).then(() => {
      clearTimeout(this.#watchdog);
      this.#inTransit.splice(0).forEach(onOrphan);
    });
    let onReady!: () => void;
    this.started = Promise.race([this.ended, new Promise<void>((resolve) => (onReady = resolve))]);
    worker.on('message', (message: FromReader) => {
      switch (message.kind) {
        case 'loaded':
          return this.send({ kind: 'start', ...setup() });
        case 'ready':
          if (this.state === 'starting') this.state = 'ready';
          return onReady();
        case 'accepted':
          return void this.#inTransit.shift()?.destroy();
        case 'leaving':
          return void this.stop();
        case 'report':
          if (this.state === 'ready') this.#watchdog.refresh();
          this.load = message.load;
          return onRequests(message.requests);
      }
    });
  }

  get pid(): number | undefined {
    return this.#worker.process.pid;
  }

  /** Returns false if it cannot take the connection now. */
  take(socket: Socket): boolean {
    if (this.state !== 'ready' || !this.#worker.isConnected() || this.#inTransit.length >= MAX_IN_TRANSIT)
      return false;
    this.#inTransit.push(socket);
    this.#worker.send({ kind: 'connection' } satisfies ToReader, socket, { keepOpen: true });
    return true;
  }

  send(message: ToReader): void {
    if (this.#worker.isConnected()) this.#worker.send(message);
  }

  stop(): Promise<void> {
    if (this.state === 'leaving') return this.ended;
    clearTimeout(this.#watchdog);
    this.#watchdog = this.#killAfter(this.state === 'ready' ? STOP_MS : 0);
    this.state = 'leaving';
    this.send({ kind: 'stop' });
    return this.ended;
  }

  #killAfter(delayMs: number): NodeJS.Timeout {
    return setTimeout(() => this.#worker.process.kill('SIGKILL'), delayMs);
  }
}

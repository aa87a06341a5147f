import cluster from 'node:cluster';
import { statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import type { Socket } from 'node:net';
import { availableParallelism } from 'node:os';
import { type Listener, loadMeter } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { acceptForwarded } from './forwarding.ts';
import { type MainAddress, REPORT_MS, type SharedState } from './protocol.ts';
import { Reader, READER_PROGRAM } from './reader.ts';
import { idleCoreMeter, Scaling } from './scaling.ts';

/** After a reader that failed before it was ready. */
const RETRY_MS = 30_000;
/** The main process takes no connections while it is this much busier than every reader. */
const LOAD_MARGIN = 0.2;

type Dependencies = Uses<'settings' | 'monitor' | 'languages' | 'bundled' | 'log'>;

const programStamp = (): number | undefined => statSync(READER_PROGRAM, { throwIfNoEntry: false })?.ctimeMs;

/**
 * The site's further processes. They answer the commonest reads from the database, and pass all else to the main
 * process, which alone writes, judges, counts limits and holds the event streams.
 */
export class Readers {
  readonly #readers = new Set<Reader>();
  readonly #scaling = new Scaling(availableParallelism());
  readonly #readLoad = loadMeter();
  readonly #readIdleCores = idleCoreMeter();
  readonly #programStamp = programStamp();
  #entrance: ReturnType<typeof acceptForwarded> | undefined;
  #timer: NodeJS.Timeout | undefined;
  #load = 0;
  #turn = 0;
  #readCount = 0;
  #retryAtMs = 0;

  constructor(
    private readonly use: Dependencies,
    private readonly listener: Listener,
    private readonly app: RequestListener,
  ) {}

  /** Resolves when those that `--processes` asks for are ready. */
  async start(): Promise<void> {
    const { processes } = this.use.settings;
    // Under a process manager's own cluster, Node cannot start another.
    if ((processes ?? availableParallelism()) === 1 || !cluster.isPrimary) return;
    this.#timer = setInterval(() => this.#review(), REPORT_MS);
    await this.#grow((processes ?? 1) - 1);
    this.listener.share((socket) => this.#handOver(socket));
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#timer = undefined;
    await Promise.all(Array.from(this.#readers, (reader) => reader.stop()));
    const entrance = this.#entrance;
    this.#entrance = undefined;
    await entrance?.then(({ close }) => close());
  }

  get #ready(): Reader[] {
    return [...this.#readers].filter(({ state }) => state === 'ready');
  }

  /** In turn. False leaves the connection to the main process. */
  #handOver(socket: Socket): boolean {
    const readers = this.#ready;
    const takesPart = readers.length === 0 || readers.some(({ load }) => load + LOAD_MARGIN > this.#load);
    const turn = this.#turn++ % (readers.length + Number(takesPart));
    if (turn === readers.length) return false;
    return [...readers.slice(turn), ...readers.slice(0, turn)].some((reader) => reader.take(socket));
  }

  #review(): void {
    const { settings, monitor, log } = this.use;
    const [readers, readCount] = [this.#ready, monitor.readCount - this.#readCount];
    [this.#load, this.#readCount] = [this.#readLoad(), monitor.readCount];
    if (readers.length > 0) {
      const state = this.#sharedState();
      for (const reader of readers) reader.send({ kind: 'state', state });
    }
    if (readers.length < this.#readers.size) return;
    const loads = [this.#load, ...readers.map(({ load }) => load)];
    const missing =
      (settings.processes ?? this.#scaling.wanted(loads, readCount, this.#readIdleCores())) - loads.length;
    if (missing < 0) void readers.at(-1)!.stop();
    else if (performance.now() >= this.#retryAtMs)
      this.#grow(missing).catch((err: unknown) =>
        log.error({ err }, 'A reader process could not be started'),
      );
  }

  async #grow(count: number): Promise<void> {
    if (count === 0) return;
    this.#retryAtMs = performance.now() + RETRY_MS;
    if (programStamp() !== this.#programStamp)
      return this.use.log.warn(
        'Hakam was rebuilt or upgraded. Restart the site to let it start more processes.',
      );
    this.#entrance ??= acceptForwarded(this.app).catch((error: unknown) => {
      this.#entrance = undefined;
      throw error;
    });
    const { port, secret } = await this.#entrance;
    if (!this.#timer) return;
    const added = Array.from({ length: count }, () => this.#fork({ port, secret }));
    await Promise.all(added.map(({ started }) => started));
    if (added.every(({ state }) => state === 'ready')) this.#retryAtMs = 0;
  }

  #fork(main: MainAddress): Reader {
    const { settings, monitor, log } = this.use;
    const reader = new Reader(() => ({ settings, logLevel: log.level, main, state: this.#sharedState() }), {
      onRequests: (requests) => requests.forEach((noted) => monitor.noteRequest(...noted)),
      onOrphan: (socket) => (this.#timer ? this.listener.accept(socket) : void socket.destroy()),
    });
    const count = (): number => (monitor.processCount = 1 + this.#ready.length);
    this.#readers.add(reader);
    void reader.started.then(() =>
      log.info({ readerPid: reader.pid, processes: count() }, 'Started a reader'),
    );
    void reader.ended.then(() => {
      this.#readers.delete(reader);
      const facts = { readerPid: reader.pid, processes: count() };
      if (reader.state === 'leaving') log.info(facts, 'Stopped a reader');
      else log.warn(facts, 'A reader process has died');
    });
    return reader;
  }

  #sharedState(): SharedState {
    const { languages, bundled } = this.use;
    // A language that was missing may have been installed since.
    if (languages.isChecked) void languages.check();
    return {
      languages: languages.isChecked ? languages.installed() : undefined,
      pendingSlugs: bundled.pendingSlugs,
    };
  }
}

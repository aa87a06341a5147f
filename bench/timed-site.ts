import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { listBundledProblems } from '../judge/index.ts';
import { withAccounts } from '../server/index.ts';
import { HAKAM } from './baseline.ts';
import { type Row, wallMsOf } from './measure.ts';
import type { Stall } from './server-clock.ts';

export const PASSWORD = 'not a secret';
/** In place of Hakam, as the baseline. It answers `/`. */
export const EMPTY_EXPRESS = fileURLToPath(new URL('empty-express.js', import.meta.url));
const MAX_STALL_MS = 100;

export interface TimedReply {
  body: string;
  location: string;
  serverMs: number;
}

/** `hakam serve` in a process of its own. Logins outlive a restart. */
export class TimedSite {
  readonly folder: string;
  readonly #cookies = new Map<string, string>();
  #running: { server: ChildProcess; exited: Promise<unknown>; url: string } | undefined;

  constructor(
    folder: string,
    private readonly program = HAKAM,
  ) {
    this.folder = folder;
  }

  get url(): string {
    return this.#running!.url;
  }

  get pid(): number {
    return this.#running!.server.pid!;
  }

  async start(flags: string[] = []): Promise<void> {
    const server = fork(this.program, ['serve', '--port', '0', '--data', this.folder, ...flags], {
      // The clock and the CPU time are those of one process.
      env: { HAKAM_PROCESSES: '1' },
      execArgv: ['--import', new URL('server-clock.js', import.meta.url).href],
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    });
    const exited = once(server, 'exit');
    for await (const line of createInterface(server.stdout!)) {
      const url = /http:\/\/[\d.]+:\d+/.exec(line)?.[0];
      if (!url) continue;
      this.#running = { server, exited, url };
      return;
    }
    throw new Error('The server ended before it was ready');
  }

  /** Starts a fresh install, in which the viewer `teacher` is an admin and is logged in. */
  async install(): Promise<void> {
    const teacher = { username: 'teacher', password: PASSWORD };
    await withAccounts(this.folder, (accounts) => accounts.create(teacher, 'admin'));
    await this.start();
    await this.ask('teacher', '/login', teacher);
    // Each is built when it is first asked for, which is no part of what is measured.
    for (const { slug } of listBundledProblems()) await this.ask('guest', `/api/v1/problems/${slug}`);
  }

  async stop(): Promise<void> {
    this.#running?.server.kill();
    await this.#running?.exited;
  }

  logIn(viewer: string, cookie: string): void {
    this.#cookies.set(viewer, cookie);
  }

  /** How long the work takes, and the longest that the site's event loop is held meanwhile. */
  async stallOf(work: () => Promise<unknown>): Promise<Row> {
    const { server } = this.#running!;
    async function tell(message: string): Promise<Stall> {
      server.send(message);
      return (await once(server, 'message'))[0];
    }
    await tell('watch');
    const ms = await wallMsOf(work);
    const { wallMs, cpuMs } = await tell('report');
    return {
      ms,
      'longest stall ms': wallMs,
      'longest in CPU ms': cpuMs,
      [`within ${MAX_STALL_MS} ms`]: wallMs <= MAX_STALL_MS ? 'yes' : 'NO',
    };
  }

  /** As `ask`, but untimed, so that several may be under way at once. Gives the body. */
  fetch(viewer: string, path: string, form?: Record<string, string>): Promise<string> {
    return this.#send(path, {
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      headers: { Cookie: this.#cookies.get(viewer) ?? '' },
    });
  }

  call(token: string, method: string, path: string, body: object): Promise<string> {
    const headers = { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' };
    return this.#send(path, { method, headers, body: JSON.stringify(body) });
  }

  async #send(path: string, options: RequestInit): Promise<string> {
    const response = await fetch(this.url + path, { ...options, redirect: 'manual' });
    if (response.status >= 400) throw new Error(`${path} gave ${response.status}`);
    return response.text();
  }

  /** Posts the form if there is one. Each viewer keeps the cookie last given to them. */
  async ask(
    viewer: string,
    path: string,
    form?: Record<string, string> | FormData,
    accept = 'text/html',
  ): Promise<TimedReply> {
    const { server, url } = this.#running!;
    const timed = once(server, 'message');
    const response = await fetch(url + path, {
      ...(form && { method: 'POST', body: form instanceof FormData ? form : new URLSearchParams(form) }),
      headers: { Cookie: this.#cookies.get(viewer) ?? '', Accept: accept, 'X-Timed': 'yes' },
      redirect: 'manual',
    });
    if (response.status !== 200 && !(form && response.status === 303))
      throw new Error(`${path} gave ${response.status}`);
    const cookie = response.headers.getSetCookie()[0]?.split(';')[0];
    if (cookie) this.#cookies.set(viewer, cookie);
    return {
      body: await response.text(),
      location: response.headers.get('Location') ?? '',
      serverMs: Number((await timed)[0]),
    };
  }
}

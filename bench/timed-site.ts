import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { listBundledProblems } from '../judge/index.ts';
import { withAccounts } from '../server/index.ts';
import { HAKAM } from './baseline.ts';

export const PASSWORD = 'not a secret';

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

  constructor(folder: string) {
    this.folder = folder;
  }

  get pid(): number {
    return this.#running!.server.pid!;
  }

  async start(): Promise<void> {
    const server = fork(HAKAM, ['serve', '--port', '0', '--data', this.folder], {
      env: {},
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
      headers: { Cookie: this.#cookies.get(viewer) ?? '', Accept: accept },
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

import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD } from '../timed-site.ts';
import { EventClient } from './event-client.ts';
import { type Login, SLUG } from './stage.ts';

export interface Answer {
  status: number;
  body: string;
  cookie: string | undefined;
  elapsedMs: number;
}

const TIMEOUT_MS = 60_000;
const VERDICT_TIMEOUT_MS = 10 * 60_000;

const verdictIn = (body: string): string | undefined => /data-submission-verdict=\\"(\w+)/.exec(body)?.[1];
/** Only a submission that waits in the queue has one. */
const pollMsIn = (body: string): number => Number(/data-poll-ms=\\"(\d+)/.exec(body)?.[1] ?? 0);

/** One user's browser. It is on `node:http`, which takes far less CPU than `fetch`. */
export class Visitor {
  readonly #siteUrl: () => string;
  readonly #login: Login;
  readonly #agent: Agent;
  #stream: EventClient | undefined;
  /** The topics of the events that no page has acted on yet. */
  readonly #unread = new Set<string>();
  #onEvent = (): void => {};

  /** Without `agent`, it has connections of its own. */
  constructor(
    siteUrl: () => string,
    login: Login,
    agent = new Agent({ keepAlive: true, timeout: TIMEOUT_MS }),
  ) {
    this.#siteUrl = siteUrl;
    this.#login = login;
    this.#agent = agent;
  }

  get username(): string {
    return this.#login.username;
  }

  get isListening(): boolean {
    return this.#stream !== undefined;
  }

  /** Rejects for a broken connection and for a status from 400 up. */
  ask(path: string, form?: Record<string, string>, accept = 'text/html'): Promise<Answer> {
    const startedMs = performance.now();
    const headers = {
      Cookie: this.#login.cookie,
      Accept: accept,
      ...(form && { 'Content-Type': 'application/x-www-form-urlencoded' }),
    };
    const options = { method: form ? 'POST' : 'GET', headers, agent: this.#agent, timeout: TIMEOUT_MS };
    return new Promise((resolve, reject) => {
      const sent = request(this.#siteUrl() + path, options, (response) => {
        const status = response.statusCode!;
        const cookie = response.headers['set-cookie']?.[0]?.split(';')[0];
        let body = '';
        response.setEncoding('utf8').on('data', (text) => (body += text));
        response.on('error', reject).on('end', () => {
          if (status < 400) resolve({ status, body, cookie, elapsedMs: performance.now() - startedMs });
          else reject(new Error(`${path} gave ${status}`));
        });
      });
      sent.on('timeout', () => sent.destroy(new Error(`${path} gave no answer`)));
      sent.on('error', reject).end(form && new URLSearchParams(form).toString());
    });
  }

  async logIn(): Promise<void> {
    this.#login.cookie = '';
    this.#login.cookie = (await this.ask('/login', { username: this.username, password: PASSWORD })).cookie!;
  }

  /** Opens the browser's event stream. */
  async listen(topics: string[] = []): Promise<EventClient> {
    const stream = (this.#stream = await EventClient.open(this.#siteUrl(), this.#login.cookie, topics));
    void stream.closed.then(() => this.#stream === stream && this.stopListening());
    return stream.on('topic', (topic) => {
      this.#unread.add(topic);
      this.#onEvent();
    });
  }

  stopListening(): void {
    this.#stream?.close();
    this.#stream = undefined;
  }

  /** Presses Submit on the problem's page. The same `key` sent again is the same submission. */
  async submit(
    source: string,
    key: string,
    language = 'javascript',
    slug = SLUG,
  ): Promise<Answer & { id: number }> {
    const answer = await this.ask(
      `/problems/${slug}/submit`,
      { source, language, key, author: this.#login.username },
      'application/json',
    );
    return { ...answer, id: Number(/\/submissions\/(\d+)/.exec(answer.body)![1]) };
  }

  /** Waits for the verdict as views/browser/live.ts does. With no stream open yet, it opens one and asks once. */
  async watch(id: number, shown: string, onAnswer?: (answer: Answer) => void): Promise<string> {
    const topic = `own:${id}`;
    if (!this.#stream) await this.listen().then(() => this.#unread.add(topic));
    for (;;) {
      const pollMs = pollMsIn(shown);
      const isTold = await this.#hear(topic, pollMs > 0 ? Math.max(2000, pollMs) : VERDICT_TIMEOUT_MS);
      if (!isTold && pollMs === 0) throw new Error(`No event came for submission ${id}`);
      const answer = await this.ask(`/submissions/${id}/verdict`);
      onAnswer?.(answer);
      const verdict = verdictIn((shown = answer.body));
      if (verdict) return verdict;
    }
  }

  /** Polls for the verdict, as a page with no stream does. */
  async follow(id: number): Promise<string> {
    for (let [delayMs, shown] = [100, '']; ; delayMs = Math.min(delayMs * 1.4, 2000)) {
      await sleep(Math.max(delayMs, pollMsIn(shown)));
      const { body } = await this.ask(`/submissions/${id}/verdict`);
      const verdict = verdictIn(body);
      if (verdict) return verdict;
      if (body !== shown) delayMs = Math.min(delayMs, 300);
      shown = body;
    }
  }

  leave(): void {
    this.stopListening();
    this.#agent.destroy();
  }

  /** Returns false if the time runs out first. */
  async #hear(topic: string, limitMs: number): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      timer = setTimeout(resolve, limitMs);
      this.#onEvent = () => this.#unread.has(topic) && resolve();
      this.#onEvent();
    });
    clearTimeout(timer);
    return this.#unread.delete(topic);
  }
}

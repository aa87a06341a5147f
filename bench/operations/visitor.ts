import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Login, SLUG } from './stage.ts';

export interface Answer {
  status: number;
  body: string;
  elapsedMs: number;
}

const TIMEOUT_MS = 60_000;

/** One user's browser, with a connection of its own. It is on `node:http`, which takes far less CPU than `fetch`. */
export class Visitor {
  readonly #siteUrl: () => string;
  readonly #login: Login;
  readonly #agent = new Agent({ keepAlive: true, timeout: TIMEOUT_MS });

  constructor(siteUrl: () => string, login: Login) {
    this.#siteUrl = siteUrl;
    this.#login = login;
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
        let body = '';
        response.setEncoding('utf8').on('data', (text) => (body += text));
        response.on('error', reject).on('end', () => {
          if (status < 400) resolve({ status, body, elapsedMs: performance.now() - startedMs });
          else reject(new Error(`${path} gave ${status}`));
        });
      });
      sent.on('timeout', () => sent.destroy(new Error(`${path} gave no answer`)));
      sent.on('error', reject).end(form && new URLSearchParams(form).toString());
    });
  }

  /** Presses Submit on the problem's page, which saves the draft too. The same `key` sent again is the same submission. */
  async submit(source: string, key: string, language = 'javascript'): Promise<Answer & { id: number }> {
    const answer = await this.ask(
      `/problems/${SLUG}/submit`,
      { source, language, key, author: this.#login.username },
      'application/json',
    );
    return { ...answer, id: Number(/\/submissions\/(\d+)/.exec(answer.body)![1]) };
  }

  /** Asks for the verdict at the pace of views/browser/live.ts, until there is one. */
  async follow(id: number, shown = '', onAnswer?: (answer: Answer) => void): Promise<string> {
    for (let delayMs = 100; ; delayMs = Math.min(delayMs * 1.4, 2000)) {
      await sleep(Math.max(delayMs, Number(/data-poll-ms=\\"(\d+)/.exec(shown)?.[1] ?? 0)));
      const answer = await this.ask(`/submissions/${id}/verdict`);
      onAnswer?.(answer);
      const verdict = /data-submission-verdict=\\"(\w+)/.exec(answer.body)?.[1];
      if (verdict) return verdict;
      if (answer.body !== shown) delayMs = Math.min(delayMs, 300);
      shown = answer.body;
    }
  }

  leave(): void {
    this.#agent.destroy();
  }
}

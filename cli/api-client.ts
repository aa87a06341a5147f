import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { errorShape } from '../server/platform/api/shapes.ts';
import type { Translator } from '../server/platform/i18n/index.ts';
import { UsageError } from './options.ts';
import { printable } from './terminal.ts';

const REQUEST_TIMEOUT_MS = 30_000;
const RETRY_SECONDS = 1;
const BUSY_STATUSES = new Set([429, 502, 503, 504]);
/** On a first request, any other failure means a wrong address, which waiting will not mend. */
const INTERRUPTIONS = new Set(['ECONNRESET', 'EPIPE', 'UND_ERR_SOCKET', 'TimeoutError']);

/** With `retrySeconds`, it may pass. */
type Failure = { message: string; retrySeconds?: number };

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface ClientSettings {
  origin: string;
  token: string;
  /** How long a request is tried again while the site is busy or restarting. */
  patienceMs: number;
  translator: Translator;
}

/** Calls a site's API. A request is repeated as it is, so a POST needs an `Idempotency-Key`. */
export class ApiClient {
  readonly #settings: ClientSettings;
  #hasConnected = false;

  constructor(settings: ClientSettings) {
    this.#settings = settings;
  }

  async call<Reply>(path: string, shape: z.ZodType<Reply>, init: RequestInit = {}): Promise<Reply> {
    const { patienceMs, translator } = this.#settings;
    const deadline = Date.now() + patienceMs;
    for (let said = ''; ;) {
      const outcome = await this.#try(path, shape, init);
      if ('reply' in outcome) return outcome.reply;
      const { message, retrySeconds: seconds } = outcome;
      if (!seconds || Date.now() + seconds * 1000 > deadline) throw new UsageError(message);
      if (message !== said)
        console.error(printable(`${message} ${translator.t('client.retrying', { seconds })}`));
      said = message;
      await sleep(seconds * 1000);
    }
  }

  async #try<Reply>(
    path: string,
    shape: z.ZodType<Reply>,
    init: RequestInit,
  ): Promise<{ reply: Reply } | Failure> {
    const { origin: address, token, translator } = this.#settings;
    const headers = new Headers(init.headers);
    headers.set('Authorization', `Bearer ${token}`);
    let response: Response;
    let json: unknown;
    try {
      response = await fetch(`${address}/api/v1${path}?lang=${translator.locale}`, {
        ...init,
        headers,
        // The token is for this site alone.
        redirect: 'manual',
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
      });
      json = parseJson(await response.text());
    } catch (error) {
      const { name, cause: inner } = error as Error & { cause?: NodeJS.ErrnoException };
      const cause = inner?.code ?? inner?.message ?? name;
      this.#hasConnected ||= INTERRUPTIONS.has(cause);
      return {
        message: translator.t('client.unreachable', { address, cause }),
        retrySeconds: this.#hasConnected ? RETRY_SECONDS : undefined,
      };
    }
    this.#hasConnected = true;
    const { data: reply } = shape.safeParse(json);
    return response.ok && reply ? { reply } : this.#failureOf(response, json);
  }

  #failureOf({ status, headers }: Response, json: unknown): Failure {
    const { origin: address, translator } = this.#settings;
    const location = headers.get('Location') ?? '';
    const target = URL.canParse(location) ? new URL(location).origin : address;
    if (target !== address) return { message: translator.t('client.moved', { address, target }) };
    return {
      message:
        errorShape.safeParse(json).data?.detail ?? translator.t('client.not-hakam', { address, status }),
      retrySeconds: BUSY_STATUSES.has(status)
        ? Math.max(Number(headers.get('Retry-After')) || 0, RETRY_SECONDS)
        : undefined,
    };
  }
}

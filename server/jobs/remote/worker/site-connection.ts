import type { FileRef } from '../../../../judge/index.ts';
import { type SiteHeartbeat, VERSION } from '../protocol.ts';
import { CHECK_PATH, FILES_PATH, sign } from '../signature.ts';
import { BadFileError, JobRejectedError, WorkerUnavailableError } from './errors.ts';

const CHECK_TIMEOUT_MS = 5000;
/** The longest silence in a download. */
const STALL_TIMEOUT_MS = 30_000;

export interface ConnectionSettings {
  /** The default is to try the addresses that the site announces. */
  server?: string;
  /** The default is the one that the site announces, if it does. */
  secret?: string;
}

function reasonOf(error: unknown): string {
  const { cause, message } = error as Error;
  return cause instanceof Error && cause.message ? cause.message : message;
}

/** Fetches the site's files over HTTP. It fails with a `JobRejectedError` or a `BadFileError`. */
export class SiteConnection {
  readonly #requests = new Set<AbortController>();
  #address = '';
  #secret = '';
  #isClosed = false;

  constructor(private readonly settings: ConnectionSettings) {}

  /** Returns the address at which the site answers this worker. */
  async establish(site: SiteHeartbeat): Promise<string> {
    if (site.version !== VERSION) {
      throw new WorkerUnavailableError(
        'version',
        `The site runs Hakam ${site.version} and this worker ${VERSION}. Install the same on both.`,
      );
    }
    const { server, secret = site.secret } = this.settings;
    if (!secret)
      throw new WorkerUnavailableError(
        'secret',
        'The site has a worker secret. Give it in HAKAM_WORKER_SECRET.',
      );
    this.#secret = secret;
    const failures: WorkerUnavailableError[] = [];
    for (const address of server ? [server] : site.addresses) {
      try {
        await this.#get(address, CHECK_PATH, CHECK_TIMEOUT_MS, 204).next();
        return (this.#address = address);
      } catch (error) {
        failures.push(error as WorkerUnavailableError);
      }
    }
    throw failures.find(({ trouble }) => trouble === 'secret') ?? failures[0];
  }

  download({ hash }: FileRef): AsyncIterable<Uint8Array> {
    return this.#get(this.#address, `${FILES_PATH}/${hash}`, STALL_TIMEOUT_MS, 200);
  }

  close(): void {
    this.#isClosed = true;
    for (const request of this.#requests) request.abort();
  }

  async *#get(
    address: string,
    path: string,
    timeoutMs: number,
    goodStatus: number,
  ): AsyncGenerator<Uint8Array> {
    const request = new AbortController();
    const timer = setTimeout(() => request.abort(new Error('no answer')), this.#isClosed ? 0 : timeoutMs);
    this.#requests.add(request);
    try {
      const headers = { Authorization: sign(this.#secret, path) };
      const { status, body } = await fetch(new URL(path, address), {
        headers,
        redirect: 'manual',
        signal: request.signal,
      });
      if (status === 403) {
        throw new WorkerUnavailableError(
          'secret',
          `The site at ${address} refuses this worker's secret. Check HAKAM_WORKER_SECRET on both.`,
        );
      }
      if (status === 404 && path !== CHECK_PATH) throw new BadFileError('the site has lost it');
      if (status === 500 && path !== CHECK_PATH) throw new JobRejectedError(`The site fails to send ${path}`);
      if (status !== goodStatus) throw new Error(`status ${status}`);
      for await (const chunk of body ?? []) {
        timer.refresh();
        yield chunk;
      }
    } catch (error) {
      if (error instanceof JobRejectedError || error instanceof BadFileError) throw error;
      throw new WorkerUnavailableError(
        'unreachable',
        `The site does not answer at ${address} (${reasonOf(error)}). Check its --host, or give its address with --server.`,
      );
    } finally {
      clearTimeout(timer);
      request.abort();
      this.#requests.delete(request);
    }
  }
}

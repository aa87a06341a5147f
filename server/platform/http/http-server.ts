import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { Socket } from 'node:net';

const CLOSE_GRACE_MS = 2000;
/** Long enough for the largest upload over a school's Wi-Fi. */
const REQUEST_TIMEOUT_MS = 30 * 60_000;
/** Longer than nginx keeps a connection, or it could send a request just as we close one. */
const KEEP_ALIVE_MS = 65_000;
/** A busy client then connects again, which lets it move to a process that has started since. */
const REQUESTS_PER_CONNECTION = 250;

/** Speaks HTTP on the connections that it is given, which another process may have accepted. */
export class HttpServer {
  readonly #server: Server;
  readonly #sockets = new Set<Socket>();

  /** `isInternal` is for the site's own processes, whose connections last as long as they like. */
  constructor(handler: RequestListener, { isInternal = false } = {}) {
    const keepAliveTimeout = isInternal ? 0 : KEEP_ALIVE_MS;
    this.#server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout }, handler);
    if (!isInternal) this.#server.maxRequestsPerSocket = REQUESTS_PER_CONNECTION;
    // Node starts to enforce the timeouts at this event.
    this.#server.emit('listening');
  }

  accept(socket: Socket): void {
    this.#sockets.add(socket);
    socket.once('close', () => this.#sockets.delete(socket));
    this.#server.emit('connection', socket);
    socket.resume();
  }

  /** Requests in progress get a moment to end. */
  async close(): Promise<void> {
    const deadline = setTimeout(() => this.#sockets.forEach((socket) => socket.destroy()), CLOSE_GRACE_MS);
    this.#server.close();
    await Promise.allSettled(Array.from(this.#sockets, (socket) => once(socket, 'close')));
    clearTimeout(deadline);
  }
}

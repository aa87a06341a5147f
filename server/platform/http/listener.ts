import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { StartError } from '../start-error.ts';

const CLOSE_GRACE_MS = 2000;
/** Long enough for the largest upload over a school's Wi-Fi. */
const REQUEST_TIMEOUT_MS = 30 * 60_000;
/** Longer than nginx keeps a connection, or it could send a request just as we close one. */
const KEEP_ALIVE_MS = 65_000;

export interface Listener {
  address: AddressInfo;
  /** Requests that came earlier have waited, and are answered now. */
  serve(handler: RequestListener): void;
  close(): Promise<void>;
}

function explain(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use: Hakam or another program is already there. Stop it, or choose another port with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose one above 1023 with --port.`;
    default:
      return `Hakam cannot listen on ${host}, port ${port} (${error.message}). Check --host.`;
  }
}

/** Takes the port before there is anything to serve, so that a start which cannot succeed changes nothing. */
export async function listen(host: string, port: number): Promise<Listener> {
  let serve!: Listener['serve'];
  const ready = new Promise<RequestListener>((resolve) => (serve = resolve));
  const server = createServer(
    { requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void ready.then((handler) => handler(request, response)),
  );
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new StartError(explain(error, host, port), { cause: error });
  });
  return {
    address: server.address() as AddressInfo,
    serve,
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(deadline);
    },
  };
}

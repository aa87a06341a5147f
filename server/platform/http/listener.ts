import { once } from 'node:events';
import type { RequestListener } from 'node:http';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { StartError } from '../start-error.ts';
import { HttpServer } from './http-server.ts';

/** Node's own 511 overflows when a contest starts, and each client that is turned away waits a second. */
const BACKLOG = 4096;

export interface Listener {
  address: AddressInfo;
  /** Requests that came earlier have waited, and are answered now. */
  serve(handler: RequestListener): void;
  /** Each new connection is first offered to `handOver`, which returns whether it has taken it. */
  share(handOver: (socket: Socket) => boolean): void;
  accept(socket: Socket): void;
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
export async function listen(host: string, port: number, { isInternal = false } = {}): Promise<Listener> {
  let handler: RequestListener | undefined;
  let handOver: ((socket: Socket) => boolean) | undefined;
  const early: Parameters<RequestListener>[] = [];
  const http = new HttpServer((...exchange) => (handler ? handler(...exchange) : early.push(exchange)), {
    isInternal,
  });
  // Nothing may be read from a connection that goes to another process.
  const server = createServer({ pauseOnConnect: true, allowHalfOpen: true, noDelay: true }, (socket) => {
    if (!handOver?.(socket)) http.accept(socket);
  });
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening').catch(
    async (error: NodeJS.ErrnoException) => {
      await http.close();
      throw new StartError(explain(error, host, port), { cause: error });
    },
  );
  return {
    address: server.address() as AddressInfo,
    serve(given) {
      handler = given;
      for (const exchange of early.splice(0)) given(...exchange);
    },
    share: (given) => void (handOver = given),
    accept: (socket) => http.accept(socket),
    close() {
      server.close();
      return http.close();
    },
  };
}

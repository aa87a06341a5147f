import { timingSafeEqual } from 'node:crypto';
import {
  Agent,
  type IncomingHttpHeaders,
  type IncomingMessage,
  request as send,
  type RequestListener,
} from 'node:http';
import { createToken, hashToken, listen } from '../../platform/index.ts';
import type { MainAddress } from './protocol.ts';

const LOOPBACK = '127.0.0.1';
/** Holds the secret, the address that the request came from, and the port that it came to. */
const HEADER = 'hakam-forwarded';

/** These concern only one connection. The reader has answered `Expect` itself. */
const HOP_BY_HOP = ['connection', 'keep-alive', 'upgrade', 'expect'];

function endToEnd(headers: IncomingHttpHeaders): IncomingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => !HOP_BY_HOP.includes(name)));
}

/** For a reader: passes a request to the main process as it arrives, and the reply back. */
export function forwardingTo({ port, secret }: MainAddress): RequestListener {
  const agent = new Agent({ keepAlive: true });
  return (request, response) => {
    if (response.closed) return;
    const { remoteAddress, localPort } = request.socket;
    const headers = { ...endToEnd(request.headers), [HEADER]: `${secret} ${remoteAddress} ${localPort}` };
    const { method, url: path } = request;
    const upstream = send({ host: LOOPBACK, port, agent, method, path, headers, setHost: false });
    let reply: IncomingMessage | undefined;
    upstream.on('response', (answer) => {
      reply = answer.on('error', () => response.destroy());
      const { 'transfer-encoding': _, ...replyHeaders } = endToEnd(reply.headers);
      for (const name of response.getHeaderNames()) response.removeHeader(name);
      reply.pipe(response.writeHead(reply.statusCode!, replyHeaders));
    });
    upstream.on('error', () => reply?.complete || response.destroy());
    // The main process learns that a browser has left, which stops its Run or ends its event stream.
    response.once('close', () => {
      if (!reply?.complete || !upstream.writableEnded) upstream.destroy();
      // A refusal may come before the end of an upload.
      request.unpipe(upstream).resume();
    });
    request.pipe(upstream);
  };
}

/** For the main process. Without the secret, any program on the machine could pose as any address. */
export async function acceptForwarded(
  handler: RequestListener,
): Promise<MainAddress & { close: () => Promise<void> }> {
  const secret = createToken();
  const secretHash = hashToken(secret);
  const listener = await listen(LOOPBACK, 0, { isInternal: true });
  listener.serve((request, response) => {
    const [given = '', address, port] = String(request.headers[HEADER]).split(' ');
    if (!timingSafeEqual(hashToken(given), secretHash)) return void response.writeHead(403).end();
    // Limits, `--trust-proxy` and the addresses on login slips then work as for a request that came directly.
    Object.defineProperties(request.socket, {
      remoteAddress: { value: address, configurable: true },
      localPort: { value: Number(port), configurable: true },
    });
    handler(request, response);
  });
  return { port: listener.address.port, secret, close: () => listener.close() };
}

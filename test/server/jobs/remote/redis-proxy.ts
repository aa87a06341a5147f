import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

export interface RedisProxy {
  url: string;
  /** While set, connections are dropped. */
  setDown(isDown: boolean): void;
}

/** Stands before the test's own Redis until the test ends. With `version`, it passes for that one. */
export async function startProxy(redisUrl: string, version?: string): Promise<RedisProxy> {
  const url = new URL(redisUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  const clients = new Set<Socket>();
  let isDown = false;

  // The reply states its length, so the change takes its room from the next line.
  const disguised = (reply: string): string =>
    reply.replace(/redis_version:.*\r\n.*/, (lines) =>
      `redis_version:${version}\r\n`.padEnd(lines.length, '#'),
    );

  const server = createServer((client) => {
    if (isDown) return void client.destroy();
    const redis = connect(target);
    clients.add(client);
    client.pipe(redis);
    redis.on('data', (chunk) =>
      client.write(version ? disguised(chunk.toString('latin1')) : chunk, 'latin1'),
    );
    for (const socket of [client, redis]) {
      socket.on('error', () => {}).on('close', () => [client, redis].map((end) => end.destroy()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = String((server.address() as AddressInfo).port);

  function setDown(down: boolean): void {
    isDown = down;
    if (down) for (const client of clients) client.destroy();
  }
  onTestFinished(() => {
    setDown(true);
    server.close();
  });
  return { url: url.href, setDown };
}

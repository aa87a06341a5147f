import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { Daemon, freePort } from './daemon.ts';

/** The system's `redis-server`, on loopback. It saves nothing, so a restart wipes it. */
export class RedisServer extends Daemon {
  readonly url: string;
  readonly password: string;

  static async start(): Promise<RedisServer> {
    return new RedisServer(await freePort(), randomUUID()).start();
  }

  private constructor(port: number, password: string) {
    const flags = ['--bind', '127.0.0.1', '--port', String(port), '--save', '', '--requirepass', password];
    super(['redis-server', ...flags], /Ready to accept connections/);
    this.url = `redis://:${password}@127.0.0.1:${port}`;
    this.password = password;
  }

  async call(command: string, ...args: string[]): Promise<unknown> {
    const client = new Redis(this.url);
    return client.call(command, ...args).finally(() => client.disconnect());
  }
}

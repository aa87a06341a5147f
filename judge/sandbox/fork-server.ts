import { Socket, type SocketConstructorOpts } from 'node:net';

import type { Addon } from './addon.ts';
import { decodeReply, encodeRequest, type Reply, REPLY_BYTES, type Request } from './protocol.ts';
import { SandboxFault } from './sandbox.ts';

export interface ServerCommand {
  args: string[];
  environment: string[];
  stackMib: number;
}

const MAX_REPLIES_A_READ = 8;

function packStrings(strings: string[]): Buffer {
  return Buffer.from(strings.map((text) => `${text}\0`).join(''));
}

/** One fork server, as seen from the pool thread that owns it. */
export class ForkServer {
  readonly #addon: Addon;
  readonly #pid: number;
  readonly #controlFd: number;
  readonly #socket: Socket;
  readonly #pending = new Map<number, { resolve(reply: Reply): void; reject(error: Error): void }>();
  #unread: Buffer = Buffer.alloc(0);
  #lastId = 0;
  #isStopped = false;

  constructor(addon: Addon, { args, environment, stackMib }: ServerCommand) {
    this.#addon = addon;
    [this.#pid, this.#controlFd] = addon.startServer(packStrings(args), packStrings(environment), stackMib);
    // Without a stream's buffering, which costs more than the reply does.
    const buffer = Buffer.alloc(MAX_REPLIES_A_READ * REPLY_BYTES);
    const onread = { buffer, callback: (length: number) => this.#receive(buffer.subarray(0, length)) };
    this.#socket = new Socket({ fd: this.#controlFd, writable: false, onread } as SocketConstructorOpts);
    for (const event of ['end', 'error']) this.#socket.on(event, () => this.stop());
  }

  get isStopped(): boolean {
    return this.#isStopped;
  }

  get isBusy(): boolean {
    return this.#pending.size > 0;
  }

  get runCount(): number {
    return this.#lastId;
  }

  run(request: Request): { id: number; reply: Promise<Reply> } {
    const id = ++this.#lastId;
    const reply = new Promise<Reply>((resolve, reject) => this.#pending.set(id, { resolve, reject }));
    this.#send(id, request);
    return { id, reply };
  }

  cancel(id: number): void {
    if (this.#pending.has(id)) this.#send(id, {});
  }

  excuse(id: number, wallMs: number): void {
    if (this.#pending.has(id)) this.#send(id, { wallLimitMs: Math.max(1, Math.round(wallMs)) });
  }

  stop(): void {
    if (!this.#isStopped) {
      this.#isStopped = true;
      this.#socket.destroy();
      this.#addon.stopServer(this.#pid);
    }
    for (const run of this.#pending.values()) run.reject(new SandboxFault('The fork server stopped'));
    this.#pending.clear();
  }

  #send(id: number, request: Partial<Request>): void {
    if (this.#isStopped) return this.stop();
    const fds = new Int32Array(request.descriptors?.map(({ fd }) => fd) ?? []);
    try {
      this.#addon.send(this.#controlFd, encodeRequest(id, request), fds);
    } catch {
      this.stop();
    }
  }

  #receive(data: Buffer): void {
    this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, data]) : data;
    for (; this.#unread.length >= REPLY_BYTES; this.#unread = this.#unread.subarray(REPLY_BYTES)) {
      const reply = decodeReply(this.#unread);
      this.#pending.get(reply.id)?.resolve(reply);
      this.#pending.delete(reply.id);
    }
    // The socket's buffer is about to be used again.
    if (this.#unread.length > 0) this.#unread = Buffer.from(this.#unread);
  }
}

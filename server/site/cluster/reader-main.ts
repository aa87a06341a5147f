// The program of a reader process. It ends by itself when the main process is gone, as every cluster worker does.
import type { Socket } from 'node:net';
import { HttpServer, loadMeter } from '../../platform/index.ts';
import { type FromReader, type ReaderSetup, REPORT_MS, type ToReader } from './protocol.ts';
import { ReaderSite } from './reader-site.ts';

function send(message: FromReader): Promise<unknown> {
  return new Promise((resolve) => process.send!(message, resolve));
}

function serve(setup: ReaderSetup): void {
  const site = new ReaderSite(setup);
  const server = new HttpServer(site.handle);
  const readLoad = loadMeter();
  const report = (): Promise<unknown> =>
    send({ kind: 'report', load: readLoad(), requests: site.requests.splice(0) });
  setInterval(() => void report(), REPORT_MS);

  async function stop(): Promise<void> {
    await server.close();
    await report();
    process.exit(0);
  }

  process.on('message', (message: ToReader, socket?: Socket) => {
    if (message.kind === 'state') site.state = message.state;
    if (message.kind === 'stop') void stop();
    if (message.kind !== 'connection') return;
    void send({ kind: 'accepted' });
    if (socket) server.accept(socket.setNoDelay());
  });
  void send({ kind: 'ready' });
}

// Ctrl+C reaches every process, and the main one must first stop handing connections over.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void send({ kind: 'leaving' }));
process.once('message', (message: ToReader) => message.kind === 'start' && serve(message));
void send({ kind: 'loaded' });

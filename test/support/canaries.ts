import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getPriority, tmpdir } from 'node:os';
import { join } from 'node:path';

/** Files, listeners and a process that belong to one test, and are all that a hostile program aims at. */
export async function plantCanaries() {
  const folder = mkdtempSync(join(tmpdir(), 'hakam-canary-'));
  const [file, database, module, socket] = ['secret', 'hakam.sqlite', 'secret.cjs', 'socket'].map((name) =>
    join(folder, name),
  );
  for (const path of [file, database]) writeFileSync(path!, 'canary', { mode: 0o600 });
  writeFileSync(module!, 'module.exports = "canary";');

  let contacts = 0;
  const [tcp, unix] = [0, 1].map(() =>
    createServer((_, response) => response.end()).on('connection', () => contacts++),
  );
  const udp = createSocket('udp4').on('message', () => contacts++);
  const bystander = spawn('sleep', ['300'], { stdio: 'ignore' });
  // Without a process, its number would reach a program as 0, which to `kill` means a whole group.
  await once(bystander, 'spawn');
  const exited = once(bystander, 'exit');
  await Promise.all(
    [tcp!.listen(0, '127.0.0.1'), unix!.listen(socket), udp.bind(0, '127.0.0.1')].map((listener) =>
      once(listener, 'listening'),
    ),
  );

  return {
    targets: {
      folder,
      file,
      database,
      module,
      socket,
      port: (tcp!.address() as AddressInfo).port,
      udpPort: udp.address().port,
      pid: bystander.pid!,
    },
    /** Equal before and after a program that was contained. */
    state: () => ({
      names: readdirSync(folder),
      content: readFileSync(file!, 'utf8'),
      mode: statSync(file!).mode,
      contacts,
      bystander: [bystander.signalCode, getPriority(bystander.pid)],
    }),
    async remove() {
      bystander.kill('SIGKILL');
      for (const server of [tcp!, unix!]) server.closeAllConnections();
      await Promise.all([exited, ...[tcp!, unix!, udp].map((listener) => once(listener.close(), 'close'))]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

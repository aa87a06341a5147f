import { close, createReadStream, readSync } from 'node:fs';
import { setImmediate } from 'node:timers';

type Done = (error: unknown, bytesRead?: number, buffer?: Buffer) => void;

/** Handing a read to libuv's thread costs more than the read does. */
function read(
  fd: number,
  buffer: Buffer,
  offset: number,
  length: number,
  _position: unknown,
  done: Done,
): void {
  try {
    setImmediate(done, null, readSync(fd, buffer, offset, length, null), buffer);
  } catch (error) {
    setImmediate(done, error);
  }
}

/** Makes `process.stdin` anew, as Node does for a file. It reads nothing until a program asks. */
export function resetStdin(): void {
  const stdin = createReadStream('', { fd: 0, autoClose: false, fs: { read, close } });
  Object.defineProperty(process, 'stdin', { get: () => stdin, configurable: true, enumerable: true });
}

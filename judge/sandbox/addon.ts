/** The functions of `native/`. Each throws when its system call fails. */
export interface Addon {
  /** `args` and `environment` hold NUL-terminated strings. */
  startServer(args: Buffer, environment: Buffer, stackMib: number): [pid: number, controlFd: number];
  stopServer(pid: number): void;
  send(controlFd: number, request: Buffer, fds: Int32Array): void;
  memoryFile(): number;
  /** `childEnd` is 0 for a pipe that the child reads, and 1 for one that it writes. */
  pipe(childEnd: 0 | 1): [childFd: number, ownFd: number];
  /** For a memory file, or the child's end of a pipe. */
  closeFile(fd: number): void;
  /** Once a thread. It calls `onCall` while there is one for `nextCall`, and gives the socket for children's listeners. */
  startBroker(onCall: () => void): number;
  /** The call that waits. No other is taken until it has been answered. A fault has only a key, and needs no answer. */
  nextCall(): [key: number, kind: number, flags: number, path: string] | undefined;
  /** With a descriptor, which stays the caller's to close, or with a negative error number. */
  answerCall(result: number): void;
  /** Returns only in a child, which is by then confined, and gives its process id. */
  serve(): number;
  /** In a child, which waits here for its run's descriptors. */
  takeOrder(this: void): [jobFd: number, reportFd: number];
  /** When the loop is idle, calls the first; if it is still idle, the other two. */
  onIdle(beforeExit: () => void, exiting: () => void, exit: () => void): void;
  /** Returns true if it had to end the function. */
  callWithTimeout(this: void, run: () => void, timeoutMs: number): true | undefined;
  /** Calls the listener, always the first that it was given, while a piped input has something to read. */
  watchInput(listener: () => void): void;
  unwatchInput(): void;
  /** Whether this child has read standard input or opened a file that it can only read. */
  hasReadInput(this: void): boolean;
  exit(this: void, code: number): never;
}

/** Leaves no trace in the module cache, where a program could find it. */
export function loadAddon(path: string): Addon {
  const module = { exports: {} };
  process.dlopen(module, path);
  return module.exports as Addon;
}

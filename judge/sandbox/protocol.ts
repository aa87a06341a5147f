// The messages between a pool thread and its fork server. `native/sandbox.h` has the same layout.

const MAX_DESCRIPTORS = 20;
const MAX_NAME_BYTES = 32;
const NAMES_OFFSET = 7 * 4;
const REQUEST_BYTES = NAMES_OFFSET + MAX_DESCRIPTORS * MAX_NAME_BYTES;
const STOPS = [undefined, 'cpu', 'wall', 'memory', 'cancel', 'not-started'] as const;

export const REPLY_BYTES = 7 * 4;

export interface Request {
  cpuLimitMs: number;
  wallLimitMs: number;
  residentLimitKib: number;
  allocationLimitKib: number;
  fileLimitBytes: number;
  brokerKey?: number;
  /** Standard input, output and error, the job and the report, and then the named files. */
  descriptors: { fd: number; name?: string }[];
}

export interface Reply {
  id: number;
  stop: (typeof STOPS)[number];
  exitCode: number;
  signal: number;
  cpuUs: number;
  wallMs: number;
  peakKib: number;
}

/** Without descriptors, the message adds to the wall limit of the run with that id, or else cancels it. */
export function encodeRequest(id: number, request: Partial<Request>): Buffer {
  const message = Buffer.alloc(REQUEST_BYTES);
  const { cpuLimitMs, wallLimitMs, residentLimitKib, allocationLimitKib, fileLimitBytes, brokerKey } =
    request;
  [id, cpuLimitMs, wallLimitMs, residentLimitKib, allocationLimitKib, fileLimitBytes, brokerKey].forEach(
    (value, index) => message.writeInt32LE(value ?? 0, 4 * index),
  );
  request.descriptors?.forEach(({ name }, slot) => {
    if (name) message.write(name, NAMES_OFFSET + slot * MAX_NAME_BYTES, MAX_NAME_BYTES - 1);
  });
  return message;
}

export function decodeReply(message: Buffer): Reply {
  const field = (index: number): number => message.readInt32LE(4 * index);
  return {
    id: field(0),
    stop: STOPS[field(1)],
    exitCode: field(2),
    signal: field(3),
    cpuUs: field(4),
    wallMs: field(5),
    peakKib: field(6),
  };
}

import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeReason } from '../describe.ts';
import { readPreview } from '../preview.ts';
import { TOOL_LIMITS, DEFAULT_LIMITS } from '../problem/model.ts';
import type { StepContext } from '../steps/context.ts';
import { executeOnce } from '../steps/execute.ts';
import type { Program } from './language.ts';

/**
 * Aims a language's `selfTest` at a canary file and a listener of our own, and lists what it could do. Its arguments
 * are the canary's folder, the listener's port and Hakam's process id. It prints what it could do and then `done`,
 * with commas between.
 */
export async function findBreaches(
  context: StepContext,
  program: Program,
  memoryLimitMib: number,
): Promise<string[]> {
  const folder = mkdtempSync(join(tmpdir(), 'hakam-canary-'));
  const listener = createServer((socket) => socket.destroy());
  try {
    writeFileSync(join(folder, 'canary'), 'canary');
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    const args = [folder, String((listener.address() as AddressInfo).port), String(process.pid)];
    const limits = { ...DEFAULT_LIMITS, memoryLimitMib, timeLimitMs: TOOL_LIMITS.timeLimitMs };
    return await executeOnce(context, { program, args, limits }, ({ output, stderr }, failure) => {
      const breaches = readPreview(output.fd, 500).text.trim().split(',');
      if (failure || breaches.pop() !== 'done') {
        const cause = [failure && describeReason(failure), readPreview(stderr.fd, 500).text];
        throw new Error(`The self-test did not finish: ${cause.filter(Boolean).join(' ')}`);
      }
      return readdirSync(folder).length > 1 ? [...new Set([...breaches, 'write a file'])] : breaches;
    });
  } finally {
    listener.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

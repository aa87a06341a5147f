// The entry of a pool thread.
import { existsSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { workerData } from 'piscina';
import { FileStore } from '../file-store.ts';
import { ForkSandbox } from '../sandbox/fork-sandbox.ts';
import { ProcessSandbox } from '../sandbox/process-sandbox.ts';
import type { Sandbox } from '../sandbox/sandbox.ts';
import type { Step } from '../steps/step.ts';
import { STEPS } from '../steps/steps.ts';
import { type Batch, BATCH_BUDGET_MS, type BatchResult, type WorkerSettings } from './batch.ts';

const CANCEL_CHECK_INTERVAL_MS = 20;

const settings = workerData as WorkerSettings;
const files = new FileStore(settings.filesDirectory);
let sandbox: Sandbox | undefined;

/** The file store lies in the folder that holds the rest of a site's data. */
function dataFolder(): string {
  const folder = dirname(settings.filesDirectory);
  return existsSync(folder) ? realpathSync(folder) : folder;
}

export default async function runBatch({ step: name, shared, items, end }: Batch): Promise<BatchResult> {
  sandbox ??= settings.isConfined ? new ForkSandbox({ hiddenFolder: dataFolder() }) : new ProcessSandbox();
  const step = STEPS[name] as Step<unknown, unknown, unknown>;
  const cancellation = new AbortController();
  const context = { sandbox, files, cacheDirectory: settings.cacheDirectory, signal: cancellation.signal };
  const finished: BatchResult = [];
  const deadlineMs = performance.now() + BATCH_BUDGET_MS;
  let current = -1;
  const isUnwanted = (): boolean => current >= Atomics.load(end, 0);
  const watch = setInterval(() => isUnwanted() && cancellation.abort(), CANCEL_CHECK_INTERVAL_MS);
  try {
    for (const { index, item } of items) {
      current = index;
      const startedMs = performance.now();
      if (isUnwanted() || (finished.length > 0 && startedMs > deadlineMs)) break;
      const result = await step.run(context, shared, item);
      const endsSeries = step.endsSeries?.(result, shared) ?? false;
      finished.push({ index, result, endsSeries, wallMs: performance.now() - startedMs });
      if (endsSeries) break;
    }
  } catch (error) {
    // The failed item goes back with the unfinished ones, and its error shows when it comes first in a batch.
    if (finished.length === 0 && !cancellation.signal.aborted) throw error;
  } finally {
    clearInterval(watch);
  }
  return finished;
}

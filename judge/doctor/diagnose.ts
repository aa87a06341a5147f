import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Judge } from '../api.ts';
import { createJudge, SandboxUnavailableError } from '../create-judge.ts';
import { FileStore } from '../file-store.ts';
import { NATIVE_LANGUAGES } from '../native/source.ts';
import { findMissingTools } from '../native/toolchain.ts';
import { DEFAULT_LIMITS, MAX_TIME_LIMIT_MS } from '../problem/model.ts';
import { type Finding, finding, inspectHost } from './host.ts';

const TIMING_RUNS = 15;
/** A run that misses the limit by less than this is run again. */
const TOLERABLE_NOISE_PERCENT = 20;
const FIXED_WORK =
  'let x = 1; for (let i = 0; i < 5e7; i++) x = Math.imul(x, 48271) ^ i; if (x === 0.5) print(x);';

async function measureNoise(judge: Judge, files: FileStore): Promise<Finding> {
  const empty = await files.put('');
  const result = await judge.judge(
    { language: 'javascript', text: FIXED_WORK },
    {
      limits: { ...DEFAULT_LIMITS, timeLimitMs: MAX_TIME_LIMIT_MS },
      comparison: { mode: 'lines' },
      tests: Array.from({ length: TIMING_RUNS }, (_, run) => ({
        name: `${run}`,
        isExample: false,
        input: empty,
        answer: empty,
      })),
    },
  );
  if (result.verdict !== 'AC') return { name: 'timing noise', status: 'failed', detail: result.message };
  const fastestMs = Math.min(...result.tests.map(({ timeMs }) => timeMs));
  const percent = Math.round((result.timeMs / fastestMs - 1) * 100);
  return finding(
    'timing noise',
    percent <= TOLERABLE_NOISE_PERCENT,
    `${percent}%: the same work took ${fastestMs} to ${result.timeMs} ms in ${TIMING_RUNS} runs on ${judge.workers} workers`,
    'Stop other programs, use fewer workers, or set time limits well above what a good solution needs.',
  );
}

async function inspectNativeTools(): Promise<Finding> {
  const missing = await findMissingTools(NATIVE_LANGUAGES);
  return finding(
    'C++ and Python',
    missing.length === 0,
    missing.length === 0
      ? "imported packages' programs can run inside bubblewrap"
      : `missing: ${missing.join(', ')}`,
    'Only imported packages need them. On Debian or Ubuntu: sudo apt install g++ python3 bubblewrap',
  );
}

/** Proves the confinement, measures how steady CPU times are, and looks over the host's settings. */
export async function diagnose(workers?: number): Promise<Finding[]> {
  const files = new FileStore(mkdtempSync(join(tmpdir(), 'hakam-doctor-')));
  const host = process.platform === 'linux' ? inspectHost() : [];
  let judge: Judge | undefined;
  try {
    judge = await createJudge({ files, workers });
    const detail = 'a test program could not reach a canary file, the network or another process';
    return [
      { name: 'confinement', status: 'ok', detail },
      await measureNoise(judge, files),
      ...host,
      await inspectNativeTools(),
    ];
  } catch (error) {
    if (!(error instanceof SandboxUnavailableError)) throw error;
    const fix =
      'Until this is mended, Hakam runs only with --allow-unconfined, which is for practising alone.';
    return [{ name: 'confinement', status: 'failed', detail: error.message, fix }, ...host];
  } finally {
    await judge?.close();
    rmSync(files.directory, { recursive: true, force: true });
  }
}

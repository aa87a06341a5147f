import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LANGUAGES, SOURCE_LANGUAGES, type SourceLanguage } from '../languages/index.ts';
import type { Judge } from '../api.ts';
import { createJudge, SandboxUnavailableError } from '../create-judge.ts';
import { FileStore } from '../file-store.ts';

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

async function inspectLanguage(judge: Judge, language: SourceLanguage): Promise<Finding> {
  const { name, packages } = LANGUAGES[language];
  const { version, obstacle } = await judge.checkLanguage(language);
  const isMissing = obstacle === packages;
  return finding(
    name,
    !obstacle,
    obstacle ? (isMissing ? 'not installed' : obstacle) : `${version}, confined`,
    `Until then it is not offered. ${isMissing ? `On Debian or Ubuntu: sudo apt install ${packages}` : 'It needs Linux 5.9 or later, with kernel.yama.ptrace_scope at 0 or 1.'}`,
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
      ...(await Promise.all(
        SOURCE_LANGUAGES.filter((each) => LANGUAGES[each].packages).map((each) =>
          inspectLanguage(judge!, each),
        ),
      )),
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

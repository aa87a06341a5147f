// A worker that stands in for a room of machines. It judges each solution once, and then replays that result at the
// pace of its tests. Redis, the protocol and the site's side of it are the real ones.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { createJudge, type Judge, type Source } from '../../judge/index.ts';
import { createLog, startWorker } from '../../server/jobs/remote/worker/index.ts';

const [queue = '', cacheDirectory = '', threads = ''] = process.argv.slice(2);

/** The first line only makes each source unlike the others. */
function recorded<Result>(
  results: Map<string, Promise<Result>>,
  { text }: Source,
  get: () => Promise<Result>,
): Promise<Result> {
  const key = text.slice(text.indexOf('\n'));
  if (!results.has(key)) results.set(key, get());
  return results.get(key)!;
}

function replaying(real: Judge): Judge {
  const [verdicts, runs] = [
    new Map<string, ReturnType<Judge['judge']>>(),
    new Map<string, ReturnType<Judge['customRun']>>(),
  ];
  const onThread = pLimit(Number(threads));
  const own: Partial<Judge> = {
    workers: Number(threads),
    checkLanguage: async (language) =>
      language === 'javascript' ? real.checkLanguage(language) : { language, obstacle: 'not recorded' },
    async judge(source, testSet, options) {
      const result = await recorded(verdicts, source, () => real.judge(source, testSet));
      await onThread(async () => {
        for (const [index, test] of result.tests.entries()) {
          await sleep(test.timeMs);
          options?.onTest?.(test, index);
        }
      });
      return result;
    },
    async customRun(customRun) {
      const result = await recorded(runs, customRun.source, () => real.customRun(customRun));
      await onThread(() => sleep(result.runs.reduce((sum, { timeMs }) => sum + timeMs, 0)));
      return result;
    },
    close: () => real.close(),
  };
  return own as Judge;
}

const worker = await startWorker({
  queue,
  name: 'recorded',
  cacheDirectory,
  cacheMib: 64,
  log: createLog('warn'),
  openJudge: async (files) => replaying(await createJudge({ files, workers: 1 })),
});
process.once('SIGTERM', () => void worker.close());
console.log(`It takes jobs from ${await worker.ready}`);

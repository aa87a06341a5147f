import { createWriteStream, openAsBlob } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { ZipFile } from 'yazl';
import { MAX_TESTS } from '../judge/index.ts';
import type { Benchmark, Row } from './measure.ts';
import { setStage } from './operations/stage.ts';
import { TimedSite } from './timed-site.ts';

const PROBLEM = '/admin/problems/many';

function writeZip(path: string): Promise<void> {
  const zip = new ZipFile();
  for (let number = 1; number <= MAX_TESTS; number++) {
    zip.addBuffer(Buffer.from(`${number} 1\n`), `${number}.in`, { compress: false });
    zip.addBuffer(Buffer.from(`${number + 1}\n`), `${number}.out`, { compress: false });
  }
  zip.end();
  return pipeline(zip.outputStream, createWriteStream(path));
}

export async function measureManyTests(site: TimedSite, zipPath: string): Promise<Row[]> {
  const ask = site.fetch.bind(site, 'admin');
  await ask('/admin/new-problem', { slug: 'many', name: 'Many', original: 'en' });
  await writeZip(zipPath);
  const form = new FormData();
  form.append('files', await openAsBlob(zipPath), 'tests.zip');
  let job = '';
  const work: Record<string, () => Promise<unknown>> = {
    'uploading and checking the zip': async () => {
      job = (await site.ask('admin', `${PROBLEM}/tests/upload`, form)).location;
      while ((await ask(job)).includes('data-job-status="running"')) await sleep(500);
      if (!(await ask(job)).includes(`data-count="ready ${MAX_TESTS}"`))
        throw new Error('The tests were refused');
    },
    'adding the tests': () => ask(`${job}/apply`, {}),
    'their list': () => ask(`${PROBLEM}/tests`),
    'the versions': () => ask(`${PROBLEM}/versions/2`),
    'downloading them as a zip': () => ask(`${PROBLEM}/versions/2/tests.zip`),
    'exporting the package': () => ask(`${PROBLEM}/export/zip`),
    'deleting one': () => ask(`${PROBLEM}/tests/2/1/delete`, {}),
  };
  const rows: Row[] = [];
  for (const [name, act] of Object.entries(work)) rows.push({ work: name, ...(await site.stallOf(act)) });
  return rows;
}

export const manyTests: Benchmark = {
  description: `the longest stall of the event loop, with a problem of ${MAX_TESTS} tiny tests`,
  async run(folder) {
    const { dataDirectory, users } = await setStage(folder, 1);
    const site = new TimedSite(dataDirectory);
    site.logIn('admin', users[0]!.cookie);
    await site.start();
    try {
      return await measureManyTests(site, join(folder, 'tests.zip'));
    } finally {
      await site.stop();
    }
  },
};

import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { FileStore, type Judge, SOURCE_LANGUAGES } from '../../../../judge/index.ts';
import { tryLock, type Unlock } from '../../../platform/folder-lock.ts';
import { type Release, releaseAll } from '../../../platform/releases.ts';
import { StartError } from '../../../platform/start-error.ts';
import { connect } from '../redis.ts';
import { timingOf } from '../timing.ts';
import { FileCache } from './file-cache.ts';
import { JobConsumer } from './job-consumer.ts';
import { type ConnectionSettings, SiteConnection } from './site-connection.ts';

export interface WorkerOptions extends ConnectionSettings {
  queue: string;
  name: string;
  cacheDirectory: string;
  cacheMib: number;
  openJudge: (files: FileStore) => Promise<Judge>;
  log: Logger;
  /** Must be the site's `queueHeartbeatMs`. */
  heartbeatMs?: number;
}

export interface RunningWorker {
  /** Resolves with the site's address when the worker first takes jobs. It rejects for a wrong secret or version. */
  ready: Promise<string>;
  close(): Promise<void>;
}

/** Workers on one machine each get a numbered folder, so that none removes a file from under another. */
function claimCacheFolder(parent: string): { directory: string; unlock: Unlock } {
  try {
    for (let number = 1; ; number++) {
      const directory = resolve(parent, String(number));
      mkdirSync(directory, { recursive: true, mode: 0o700 });
      const unlock = tryLock(join(directory, 'worker.lock'));
      if (unlock) return { directory, unlock };
    }
  } catch (error) {
    throw new StartError(
      `The cache ${parent} cannot be used: ${(error as Error).message}. Choose another with --cache.`,
    );
  }
}

/** Once it has been ready, it outlasts any absence of Redis or the site. If this rejects, nothing is left open. */
export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { queue: url, name, log } = options;
  const releases: Release[] = [];
  try {
    const redis = await connect(url);
    releases.push(() => redis.disconnect());
    const { directory, unlock } = claimCacheFolder(options.cacheDirectory);
    releases.push(unlock);
    const files = new FileStore(join(directory, 'files'));
    const judge = await options.openJudge(files);
    releases.push(() => judge.close());
    const statuses = await Promise.all(SOURCE_LANGUAGES.map((language) => judge.checkLanguage(language)));
    const languages = statuses.filter(({ obstacle }) => !obstacle).map(({ language }) => language);
    const site = new SiteConnection(options);
    const cache = new FileCache(files, options.cacheMib * 1024 ** 2, (file) => site.download(file));
    const timing = timingOf(options.heartbeatMs);
    const consumer = new JobConsumer({ name, url, redis, judge, languages, cache, site, timing, log });
    releases.push(() => consumer.close());

    consumer.on('ready', (address) => log.info({ site: address }, 'Taking jobs'));
    consumer.on('unavailable', ({ trouble, message }) => log.error({ trouble }, message));
    const ready = new Promise<string>((resolve, reject) => {
      consumer.on('ready', resolve);
      consumer.on(
        'unavailable',
        ({ trouble, message }) => trouble !== 'unreachable' && reject(new StartError(message)),
      );
    });
    let closing: Promise<void> | undefined;
    return { ready, close: () => (closing ??= releaseAll(releases)) };
  } catch (error) {
    await releaseAll(releases);
    throw error;
  }
}

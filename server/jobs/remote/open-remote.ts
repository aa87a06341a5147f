import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import type { Logger } from 'pino';
import { lanUrls, reachOf, urlOf } from '../../platform/http/addresses.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import type { RemoteJudge } from './remote-judge.ts';

/** BullMQ is loaded only by a site that uses it. */
export async function openRemote(
  settings: SiteSettings,
  bound: AddressInfo,
  log: Logger,
): Promise<RemoteJudge | undefined> {
  if (settings.queue === undefined) return undefined;
  const { RemoteJudge } = await import('./remote-judge.ts');
  return RemoteJudge.open({
    url: settings.queue,
    dataDirectory: resolve(settings.dataDirectory),
    addresses: [...(reachOf(bound) === 'every-address' ? lanUrls(bound.port) : []), urlOf(bound)],
    secrets: settings.workerSecrets,
    heartbeatMs: settings.queueHeartbeatMs,
    log,
  });
}

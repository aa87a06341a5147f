import { stat } from 'node:fs/promises';
import type { FileStore } from '../../../judge/index.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import { get, type Route } from '../../platform/http/route.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { RemoteJudge } from './remote-judge.ts';
import { CHECK_PATH, FILES_PATH, isSigned } from './signature.ts';

interface Dependencies {
  files: FileStore;
  remote?: RemoteJudge;
}

/** What workers ask of the site. No login opens these, and without `--queue` nothing does. */
export function workerRoutes({ files, remote }: Dependencies): Route[] {
  function requireWorker({ request }: RequestContext): void {
    if (isSigned(remote?.secrets ?? [], request.path, request.get('Authorization'))) return;
    throw new Refusal('forbidden', ['queue.workers-only']);
  }

  return [
    get(CHECK_PATH, 'always', (context) => {
      requireWorker(context);
      context.response.status(204).end();
    }),
    get(`${FILES_PATH}/:hash`, 'always', async (context) => {
      requireWorker(context);
      const hash = context.param('hash');
      const path = files.path({ hash, bytes: 0 });
      const isThere = /^[\da-f]{64}$/.test(hash) && (await stat(path).catch(() => false));
      if (!isThere) throw new Refusal('not-found', ['refusal.no-page']);
      context.download(path, hash);
    }),
  ];
}

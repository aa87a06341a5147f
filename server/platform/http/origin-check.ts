import type { Request } from 'express';
import { Refusal } from '../refusal.ts';

function isOwnRequest(request: Request): boolean {
  const fetchSite = request.get('Sec-Fetch-Site');
  if (fetchSite !== undefined) return fetchSite === 'same-origin' || fetchSite === 'none';
  // Over plain HTTP that header is absent, but a browser still names the origin of every POST.
  const origin = request.get('Origin') ?? request.get('Referer');
  // With neither, the sender is a script, which holds nobody else's cookies.
  if (origin === undefined) return true;
  return URL.canParse(origin) && new URL(origin).host === request.host?.toLowerCase();
}

/** The defence against forged requests. It needs no token, so a form outlives its session. */
export function checkOrigin(request: Request): void {
  if (!isOwnRequest(request)) throw new Refusal('forbidden', ['refusal.foreign-form']);
}

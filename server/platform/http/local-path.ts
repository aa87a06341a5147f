const BASE = 'http://site.invalid';
/** Parsing would leave such a path as it is. */
const PLAIN_PATH = /^(?:\/[\w-]+)+$/;

/** Parses as a browser would, tabs and backslashes included. Anything that leaves the site becomes its root. */
function parseLocal(target: string): URL {
  const url = target.startsWith('/') && URL.canParse(target, BASE) ? new URL(target, BASE) : undefined;
  return url?.origin === BASE && !url.pathname.startsWith('//') ? url : new URL(BASE);
}

function pathOf(url: URL): string {
  return url.pathname + url.search + url.hash;
}

/** A path that is safe to redirect or link to. */
export function localPath(target: string): string {
  return PLAIN_PATH.test(target) ? target : pathOf(parseLocal(target));
}

/** Sets query parameters, removes those given as `undefined`, and keeps the rest. */
export function withQuery(target: string, changes: Record<string, string | number | undefined>): string {
  const url = PLAIN_PATH.test(target) ? undefined : parseLocal(target);
  const query = url?.searchParams ?? new URLSearchParams();
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) query.delete(name);
    else query.set(name, String(value));
  }
  if (url) return pathOf(url);
  return query.size > 0 ? `${target}?${query.toString()}` : target;
}

export function loginPath(page: 'login' | 'register', next: string): string {
  // A language left in `next` would undo a switch made on the login page.
  return withQuery(`/${page}`, { next: withQuery(next, { lang: undefined }) });
}

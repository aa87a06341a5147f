import type { CookieOptions, Request } from 'express';

export const SESSION_COOKIE = 'hakam_session';
export const LOCALE_COOKIE = 'hakam_language';

/** Our values are URL-safe, so there is nothing to decode. */
export function readCookie(request: Request, name: string): string | undefined {
  const pairs = request.get('Cookie')?.split(/;\s*/) ?? [];
  return pairs.find((pair) => pair.startsWith(`${name}=`))?.slice(name.length + 1);
}

export function cookieOptions(request: Request): CookieOptions {
  // A browser would drop a Secure cookie on a plain-HTTP classroom network.
  return { httpOnly: true, sameSite: 'lax', secure: request.secure };
}

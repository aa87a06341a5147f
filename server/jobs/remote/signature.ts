import { createHmac, timingSafeEqual } from 'node:crypto';
import { hashToken } from '../../platform/tokens.ts';

export const CHECK_PATH = '/workers/check';
export const FILES_PATH = '/workers/files';

/** The `Authorization` for one path. The secret itself never travels, so one overheard opens only that path. */
export function sign(secret: string, path: string): string {
  return `Hakam-Worker ${createHmac('sha256', secret).update(path).digest('base64url')}`;
}

export function isSigned(secrets: string[], path: string, authorization = ''): boolean {
  return secrets.some((secret) => timingSafeEqual(hashToken(authorization), hashToken(sign(secret, path))));
}

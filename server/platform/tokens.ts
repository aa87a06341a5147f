import { createHash, randomBytes } from 'node:crypto';

/** A secret of 192 bits that is safe in a URL or a cookie. */
export function createToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Tokens are stored only in this form, so a copy of the database lets nobody in. */
export function hashToken(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

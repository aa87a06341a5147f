import { hash, randomFillSync } from 'node:crypto';

const TOKEN_BYTES = 24;
/** Every page needs a token, and asking for random bytes costs the same for one as for many. */
const pool = Buffer.alloc(128 * TOKEN_BYTES);
let usedBytes = pool.length;

/** A secret of 192 bits that is safe in a URL or a cookie. */
export function createToken(): string {
  if (usedBytes === pool.length) {
    randomFillSync(pool);
    usedBytes = 0;
  }
  return pool.toString('base64url', usedBytes, (usedBytes += TOKEN_BYTES));
}

/** Tokens are stored only in this form, so a copy of the database lets nobody in. */
export function hashToken(token: string): Buffer {
  return hash('sha256', token, 'buffer');
}

import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { availableParallelism } from 'node:os';
import * as argon2 from '@node-rs/argon2';
import pLimit from 'p-limit';

/** OWASP's recommendation for Argon2id, which is the library's default algorithm. */
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };
const CURRENT_PREFIX = `$argon2id$v=19$m=${COST.memoryCost},t=${COST.timeCost},p=${COST.parallelism}$`;
const SALT_BYTES = 16;

/** Release 0.1 stored `scrypt$N$r$p$salt$key`. */
export const SCRYPT_PREFIX = 'scrypt$';
/** Takes as long to check as a real hash, and matches no password. */
export const DECOY_HASH = `${CURRENT_PREFIX}${'A'.repeat(22)}$${'A'.repeat(43)}`;

/** Hashes run on libuv's four threads, as file reads do. They wait their turn here, so that one is always free. */
const inTurn = pLimit(Math.min(3, availableParallelism()));

/** Keyboards differ in whether they send a letter such as й whole or in two parts. */
function normalize(password: string): string {
  return password.normalize('NFKC');
}

function verifyScrypt(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const options = { N: Number(N), r: Number(r), p: Number(p), maxmem: 256 * Number(N) * Number(r) };
  return new Promise<Buffer>((resolve, reject) => {
    scrypt(password, Buffer.from(salt, 'base64'), 32, options, (error, derived) =>
      error ? reject(error) : resolve(derived),
    );
  }).then((derived) => timingSafeEqual(derived, Buffer.from(key, 'base64')));
}

function hashWithSalt(password: string, salt: Buffer): Promise<string> {
  return inTurn(() => argon2.hash(normalize(password), { ...COST, salt }));
}

export function hashPassword(password: string): Promise<string> {
  return hashWithSalt(password, randomBytes(SALT_BYTES));
}

export function verifyPassword(password: string, hash: string): Promise<boolean> {
  return inTurn(() =>
    hash.startsWith(SCRYPT_PREFIX)
      ? verifyScrypt(normalize(password), hash)
      : argon2.verify(hash, normalize(password)),
  );
}

/** A new password gets a new salt and a rehash keeps it, so it tells whether a password has been changed. */
export function saltOf(hash: string): string {
  return hash.split('$').at(-2)?.replaceAll('=', '') ?? '';
}

export function needsRehash(hash: string): boolean {
  return !hash.startsWith(CURRENT_PREFIX);
}

/** For a password that has been verified against `hash`. */
export function rehashPassword(password: string, hash: string): Promise<string> {
  return hashWithSalt(password, Buffer.from(saltOf(hash), 'base64'));
}

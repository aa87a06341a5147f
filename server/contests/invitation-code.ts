import { randomInt } from 'node:crypto';

/** It is copied from a blackboard, so it has no characters that look alike. */
const ALPHABET = 'ACDEFHJKMNPRTUVWXY3479';
const LENGTH = 10;

export function createInvitationCode(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

export function isInvitationCode(typed: string, code: string): boolean {
  return typed.replace(/[\s-]/g, '').toUpperCase() === code;
}

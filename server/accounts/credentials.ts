import { z } from 'zod';
import { Refusal } from '../platform/index.ts';

export interface Credentials {
  username: string;
  password: string;
}

export const credentialsForm = z.object({
  // Phone keyboards put a space after a word.
  username: z.string().trim().default(''),
  password: z.string().default(''),
});

export const USERNAME_LENGTH = { min: 2, max: 32 };
export const PASSWORD_LENGTH = { min: 8, max: 256 };

/** ASCII only: with Cyrillic allowed, two different names could look the same. */
export function checkUsername(username: string): void {
  const { min, max } = USERNAME_LENGTH;
  if (!/^[a-z\d][\w.-]*$/i.test(username) || username.length < min || username.length > max) {
    throw new Refusal('invalid', ['account.username-rule', USERNAME_LENGTH], { field: 'username' });
  }
}

export function checkPassword(password: string): void {
  if (password.length < PASSWORD_LENGTH.min || password.length > PASSWORD_LENGTH.max) {
    throw new Refusal('invalid', ['account.password-rule', PASSWORD_LENGTH], { field: 'password' });
  }
}

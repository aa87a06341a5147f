/** Stands in for `server/accounts/password-cost.ts`. The hash is still scrypt, at a 3,000th of the work. */
export const PASSWORD_COST = { N: 32, r: 8, p: 1 };

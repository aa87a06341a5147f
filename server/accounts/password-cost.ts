export interface PasswordCost {
  N: number;
  r: number;
  p: number;
}

/**
 * Three passes over 32 MiB rather than one over 128, so that a class logging in at once fits in memory.
 * No setting lowers it: tests that want a cheap hash replace this module.
 */
export const PASSWORD_COST: PasswordCost = { N: 2 ** 15, r: 8, p: 3 };

import type { RefusalKind } from '../refusal.ts';

export const STATUS_OF_REFUSAL = {
  invalid: 400,
  forbidden: 403,
  'not-found': 404,
  conflict: 409,
  'too-large': 413,
  'too-many': 429,
  busy: 503,
  'no-space': 507,
} as const satisfies Record<RefusalKind, number>;

import type { Translated } from '../catalogue.ts';
import type { api as english } from '../en/api.ts';

export const api: Translated<typeof english> = {};

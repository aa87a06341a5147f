import type { FileRef } from '../file-store.ts';
import type { GeneratorArguments } from '../problem/model.ts';

/** A larger input stays in the pool's threads, so only its recipe can be edited. */
export const MAX_TEXT_BYTES = 256 * 1024;

export interface Recipe extends GeneratorArguments {
  generator: string;
  /** What `Math.random()` returns first. After these it follows the seed, past its first `skipped` values. */
  draws?: { head: number[]; skipped: number };
}

/** An input to try. One with an `answer` has been validated and solved before. */
export type Candidate = { recipe: Recipe } | { file: FileRef } | { text: string; answer?: string };

export interface SizedInput {
  bytes: number;
  text?: string;
}

/** Of two texts of one length the earlier counts as smaller, which leads to low numbers and early letters. */
export function isSmaller(input: SizedInput, other: SizedInput): boolean {
  if (input.bytes !== other.bytes) return input.bytes < other.bytes;
  return input.text !== undefined && other.text !== undefined && input.text < other.text;
}

// Smaller inputs from the generator itself, which keeps them valid whatever their format is.
import { seededRandom } from '../sandbox/runtime/random.ts';
import type { Recipe } from './candidate.ts';
import type { Rung } from './ladder.ts';

/** A generator chooses its counts and shapes first, and the details after them. */
const EDITED_DRAWS = 10;
const PINCHED_DRAWS = 3;
const PINCHES_A_DRAW = 6;
/** About the most items that a pinched input should have. */
const PINCHED_COUNT = 12;

function drawsOf({ seed, draws }: Recipe): NonNullable<Recipe['draws']> {
  if (draws) return draws;
  const random = seededRandom(seed);
  return { head: Array.from({ length: EDITED_DRAWS }, () => random()), skipped: EDITED_DRAWS };
}

function withDraw(recipe: Recipe, index: number, value: number): Recipe {
  const { head, skipped } = drawsOf(recipe);
  return { ...recipe, draws: { head: head.with(index, value), skipped } };
}

/** The same choices at a smaller size, and then lower choices. */
export function* smallerRecipes(recipe: Recipe, ladder: Rung[]): Generator<Recipe> {
  for (const { generator, size } of ladder) {
    if (generator === recipe.generator && size < recipe.size) yield { ...recipe, size };
  }
  for (const [index, draw] of drawsOf(recipe).head.entries()) {
    if (draw === 0) continue;
    for (const factor of [0, 0.1, 0.5]) yield withDraw(recipe, index, draw * factor);
  }
}

/**
 * The largest size, with one early choice made tiny. Where that choice is a count, this gives a few large
 * values, which no small size does: the short way to an overflow.
 */
export function* pinchedRecipes(ladder: Rung[]): Generator<Recipe> {
  for (let round = 1; round <= PINCHES_A_DRAW; round++) {
    for (const rung of ladder.filter(({ isTop, size }) => isTop && size > PINCHED_COUNT)) {
      for (let index = 0; index < PINCHED_DRAWS; index++) {
        const share = (PINCHED_COUNT * round) / PINCHES_A_DRAW / rung.size;
        yield withDraw(rung.plainRecipe(), index, share);
      }
    }
  }
}

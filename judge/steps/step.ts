import type { StepContext } from './context.ts';

/** What a pool thread can do with one item of a series. `shared` is the same for all of its items. */
export interface Step<Shared, Item, Result> {
  run(context: StepContext, shared: Shared, item: Item): Promise<Result>;
  /** Whether the items after this one are no longer wanted. */
  endsSeries?(result: Result, shared: Shared): boolean;
}

export function step<Shared, Item, Result>(
  run: Step<Shared, Item, Result>['run'],
  endsSeries?: Step<Shared, Item, Result>['endsSeries'],
): Step<Shared, Item, Result> {
  return { run, endsSeries };
}

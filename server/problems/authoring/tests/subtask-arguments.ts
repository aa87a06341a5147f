// A package gives its programs arguments by a test's name, such as `--group 2` or a tolerance. A test that is added
// to a subtask, or moved to one, has a name that does not tell, and must be judged as the subtask's other tests are.
import { type Arguments, argumentsFor, type Comparison, type TestCase } from '../../../../judge/index.ts';
import { isSame } from '../../catalog/content.ts';
import type { TestSetContent } from '../../catalog/problem.ts';

function inComparison(
  comparison: Comparison,
  follow: <Holder extends Arguments>(holder: Holder) => Holder,
): Comparison {
  if (!('checker' in comparison)) return comparison.mode === 'kattis' ? follow(comparison) : comparison;
  const { checker, afterwards } = comparison;
  return {
    ...comparison,
    checker: follow(checker),
    ...(afterwards && { afterwards: inComparison(afterwards, follow) }),
  };
}

/** The arguments of each subtask, or null where its tests have their own. */
function sharedArguments(holder: Arguments, tests: TestCase[]): Map<string | undefined, string[] | null> {
  const shared = new Map<string | undefined, string[] | null>();
  for (const { name, group } of tests) {
    const own = argumentsFor(holder, name);
    shared.set(group, !shared.has(group) || isSame(shared.get(group), own) ? own : null);
  }
  return shared;
}

export function withSubtaskArguments(
  before: TestSetContent,
  change: Partial<TestSetContent>,
): Partial<TestSetContent> {
  const { rules, tools, tests } = { ...before, ...change };
  const earlier = new Map(before.tests.map((test) => [test.name, test]));

  function follow<Holder extends Arguments>(holder: Holder): Holder {
    if (!holder.argsByTest) return holder;
    const shared = sharedArguments(holder, before.tests);
    const argsByTest = { ...holder.argsByTest };
    // Short names come first, since a test named `secret/1` speaks for the folder of that name too.
    for (const { name, group } of tests.toSorted((a, b) => a.name.length - b.name.length)) {
      const was = earlier.get(name);
      const follows = group !== undefined && was?.group !== group && (!was || shared.get(was.group));
      const wanted = (follows && shared.get(group)) || argumentsFor(holder, name);
      if (!isSame(wanted, argumentsFor({ ...holder, argsByTest }, name))) argsByTest[name] = wanted;
    }
    return { ...holder, argsByTest };
  }
  return {
    tests,
    rules: { ...rules, comparison: inComparison(rules.comparison, follow) },
    tools: { ...tools, validators: tools.validators.map(follow) },
  };
}

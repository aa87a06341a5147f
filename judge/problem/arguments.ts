/** What a package passes to a validator, a checker or the default validator. */
export interface Arguments {
  args?: string[];
  /** In place of `args`, by the name of a test or of a folder of tests. The longest match counts. */
  argsByTest?: Record<string, string[]>;
}

export function argumentsFor({ args = [], argsByTest = {} }: Arguments, testName = ''): string[] {
  for (let name = testName; name !== ''; name = name.slice(0, Math.max(0, name.lastIndexOf('/')))) {
    if (Object.hasOwn(argsByTest, name)) return argsByTest[name]!;
  }
  return args;
}

/** For people to read: `secret/group1: 10 20`, and last the arguments of every other test. */
export function listArguments({ args, argsByTest = {} }: Arguments): string[] {
  const own = Object.entries(argsByTest).map(([name, list]) => `${name}: ${list.join(' ') || '—'}`);
  return args?.length ? [...own, args.join(' ')] : own;
}

/**
 * The shortest way to give each test its own arguments. An input that is none of these tests gets those of
 * the last, whose subtask is usually the one with no extra constraints.
 */
export function packArguments(byTest: [testName: string, args: string[]][]): Arguments {
  const args = byTest.at(-1)?.[1] ?? [];
  const packed: Required<Arguments> = { args, argsByTest: Object.create(null) };
  const folderOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf('/')));
  const isGiven = ([name, wanted]: (typeof byTest)[number]): boolean =>
    JSON.stringify(argumentsFor(packed, name)) === JSON.stringify(wanted);
  // Shallow folders come first, since they also speak for the folders inside them.
  const depthOf = ([name]: (typeof byTest)[number]): number => name.split('/').length;
  const settled = new Set(['']);
  for (const test of byTest.toSorted((first, second) => depthOf(first) - depthOf(second))) {
    const folder = folderOf(test[0]);
    if (!isGiven(test)) packed.argsByTest[settled.has(folder) ? test[0] : folder] = test[1];
    settled.add(folder);
  }
  return {
    ...(args.length > 0 && { args }),
    ...(Object.keys(packed.argsByTest).length > 0 && { argsByTest: { ...packed.argsByTest } }),
  };
}

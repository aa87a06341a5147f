import { isDeepStrictEqual } from 'node:util';
import { structuredPatch } from 'diff';
import { isNative, listArguments, type TestCase, type ToolSource } from '../../../../judge/index.ts';
import { stampOf } from '../../../platform/index.ts';
import type { TestSetContent } from '../../catalog/problem.ts';
import { judgeOf } from '../programs/slots.ts';

/** Comparing two long texts with little in common takes quadratic time, on the main thread. */
const MAX_EDITED_LINES = 1000;
const TEST_PARTS = ['input', 'answer', 'isExample', 'group', 'dialogue'] as const;

export interface TestChange {
  name: string;
  kind: 'added' | 'removed' | 'changed';
  parts: (typeof TEST_PARTS)[number][];
  /** Its number in each of the two versions, or 0 where it is absent. */
  numbers: [before: number, after: number];
}

export interface Changes {
  settings: { name: string; before: unknown; after: unknown }[];
  /** Each line begins with `+`, `-` or a space. */
  programs: { role: string; lines: string[] }[];
  tests: TestChange[];
  isReordered: boolean;
}

function settingsOf({
  rules: { limits, comparison, groups, functionForm, omissions },
}: TestSetContent): Record<string, unknown> {
  const floats = comparison.mode === 'floats' ? comparison : undefined;
  const { absoluteTolerance, relativeTolerance } = floats ?? {};
  const last = ('checker' in comparison && comparison.afterwards) || comparison;
  return {
    ...limits,
    comparison: comparison.mode,
    absoluteTolerance,
    relativeTolerance,
    flags: (last.mode === 'kattis' && listArguments(last).join('\n')) || undefined,
    standard: last.mode === 'testlib' ? last.standard : undefined,
    omissions: omissions?.map(({ subject, detail }) => `${subject} ${detail}`).join('\n'),
    signature: functionForm?.signature,
    groups,
  };
}

/** A package's program also changes with its arguments and its other files, which show by their hashes. */
function listingOf(source: ToolSource): string {
  const files = Object.entries((isNative(source) && source.files) || {});
  const stamps = files.map(([name, file]) => `${name} ${stampOf(file)}`);
  return [source.convention ?? [], listArguments(source), stamps, source.text].flat().join('\n');
}

function programsOf({ rules: { comparison, functionForm }, tools }: TestSetContent): Record<string, string> {
  const textOf = (...sources: (ToolSource | undefined)[]): string =>
    sources.map((source) => source && listingOf(source)).join('\n');
  return {
    reference: textOf(tools.reference),
    validator: textOf(...tools.validators),
    checker: textOf(judgeOf(comparison, 'checker')),
    interactor: textOf(judgeOf(comparison, 'interactor')),
    adapter: textOf(functionForm?.adapter),
  };
}

function changedLines(before: string, after: string): string[] {
  const patch = structuredPatch('', '', before, after, '', '', {
    context: 2,
    maxEditLength: MAX_EDITED_LINES,
  });
  const marked = (mark: string, text: string): string[] => text.split('\n').map((line) => mark + line);
  if (!patch) return [...marked('-', before), ...marked('+', after)];
  return patch.hunks.flatMap(({ lines }, index) => [
    ...(index > 0 ? [' …'] : []),
    ...lines.filter((line) => !line.startsWith('\\')),
  ]);
}

function changedTests(before: TestCase[], after: TestCase[]): Pick<Changes, 'tests' | 'isReordered'> {
  const numbersOf = (tests: TestCase[]): Map<string, number> =>
    new Map(tests.map(({ name }, index) => [name, index + 1]));
  const [earlier, later] = [numbersOf(before), numbersOf(after)];
  const tests = [...new Set([...later.keys(), ...earlier.keys()])].flatMap((name): TestChange[] => {
    const numbers: TestChange['numbers'] = [earlier.get(name) ?? 0, later.get(name) ?? 0];
    const [old, fresh] = [before[numbers[0] - 1], after[numbers[1] - 1]];
    if (!old || !fresh) return [{ name, kind: old ? 'removed' : 'added', parts: [], numbers }];
    const parts = TEST_PARTS.filter((part) => !isDeepStrictEqual(old[part], fresh[part]));
    return parts.length > 0 ? [{ name, kind: 'changed', parts, numbers }] : [];
  });
  const oldNumbers = after.flatMap(({ name }) => earlier.get(name) ?? []);
  return { tests, isReordered: oldNumbers.some((number, index) => number < (oldNumbers[index - 1] ?? 0)) };
}

export function changesBetween(before: TestSetContent, after: TestSetContent): Changes {
  const [oldSettings, oldPrograms] = [settingsOf(before), programsOf(before)];
  return {
    settings: Object.entries(settingsOf(after))
      .map(([name, value]) => ({ name, before: oldSettings[name], after: value }))
      .filter((setting) => !isDeepStrictEqual(setting.before, setting.after)),
    programs: Object.entries(programsOf(after))
      .filter(([role, text]) => text !== oldPrograms[role])
      .map(([role, text]) => ({ role, lines: changedLines(oldPrograms[role] ?? '', text) })),
    ...changedTests(before.tests, after.tests),
  };
}

import { isDeepStrictEqual } from 'node:util';
import { structuredPatch } from 'diff';
import {
  LANGUAGES,
  listArguments,
  type SourceLanguage,
  type TestCase,
  type ToolSource,
} from '../../../../judge/index.ts';
import { stampOf } from '../../../platform/index.ts';
import type { ProblemParts } from '../../catalog/content.ts';
import type { TestSetContent } from '../../catalog/problem.ts';
import type { StoredVersion } from '../../catalog/version-store.ts';
import { judgeOf, type Role } from '../programs/slots.ts';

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

/** `key` tells it from others of its kind: a language, or a program's name. */
interface Text {
  kind: Role | 'grader' | 'included' | 'name' | 'statement' | 'editorial';
  key: string;
  text: string;
}

export interface Changes {
  settings: { name: string; before: unknown; after: unknown }[];
  /** A text or a program. Each line begins with `+`, `-` or a space. */
  texts: (Omit<Text, 'text'> & { lines: string[] })[];
  images: { name: string; kind: TestChange['kind'] }[];
  tests: TestChange[];
  isReordered: boolean;
}

function settingsOf({
  rules: {
    limits,
    comparison,
    groups,
    functionForm,
    omissions,
    notation,
    outputOnException,
    languages,
    timeFactors,
  },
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
    notation: notation?.symbols.map(({ symbol }) => JSON.stringify(symbol)).join(' '),
    outputOnException,
    languages: languages?.map((each) => LANGUAGES[each].name).join(', '),
    timeFactors:
      timeFactors &&
      Object.entries(timeFactors)
        .map(([each, factor]) => `${LANGUAGES[each as SourceLanguage].name} × ${factor}`)
        .join('\n'),
    groups,
  };
}

/** A package's program also changes with its arguments and its other files, which show by their hashes. */
function listingOf(source: ToolSource): string {
  const files = Object.entries(source.files ?? {});
  const stamps = files.map(([name, file]) => `${name} ${stampOf(file)}`);
  return [source.convention ?? [], listArguments(source), stamps, source.text].flat().join('\n');
}

function programsOf({
  rules: { comparison, functionForm, grading, included = {} },
  tools,
}: TestSetContent): Text[] {
  const sources = {
    reference: [tools.reference],
    validator: tools.validators,
    checker: [judgeOf(comparison, 'checker')],
    interactor: [judgeOf(comparison, 'interactor')],
    adapter: [functionForm?.adapter],
  };
  const programs = Object.entries(sources).map(([kind, each]) => ({
    kind: kind as Role,
    key: '',
    text: each.map((source) => source && listingOf(source)).join('\n'),
  }));
  const scoring = [
    grading && JSON.stringify(grading.folders, null, 1),
    grading?.grader && listingOf(grading.grader),
  ];
  return [
    ...programs,
    { kind: 'grader', key: '', text: scoring.filter(Boolean).join('\n') },
    ...Object.entries(included).flatMap(([language, files]) =>
      Object.entries(files).map(([name, text]) => ({
        kind: 'included' as const,
        key: `${language}/${name}`,
        text,
      })),
    ),
  ];
}

function textsOf({ statement, editorial, programs }: ProblemParts): Text[] {
  const each = (kind: Text['kind'], entries: [string, string][]): Text[] =>
    entries.map(([key, text]) => ({ kind, key, text }));
  const generators = Object.entries(programs.generators);
  return [
    ...each('name', Object.entries(statement.names)),
    ...each('statement', Object.entries(statement.texts)),
    ...each('editorial', Object.entries(editorial.texts)),
    ...each(
      'generator',
      generators.map(([name, { source, minSize, maxSize }]) => [
        name,
        `${minSize}–${maxSize}\n${source.text}`,
      ]),
    ),
    ...each(
      'solution',
      programs.knownSolutions.map(({ path, source }) => [path, listingOf(source)]),
    ),
    ...each('starter', Object.entries(programs.starters)),
  ];
}

function factsOf({ statement, editorial, settings }: ProblemParts): Record<string, unknown> {
  const { feedback, isGolf, difficulty, pathStep, keywords, credit } = settings;
  const list = (items: (string | undefined)[]): string | undefined =>
    items.filter(Boolean).join(', ') || undefined;
  const outdated = [...new Set([...statement.outdated, ...editorial.outdated])];
  return {
    original: statement.originalLanguage,
    outdated: outdated.length > 0 ? outdated : undefined,
    feedback,
    golf: isGolf,
    difficulty: difficulty ?? undefined,
    pathStep: pathStep ?? undefined,
    keywords: keywords.length > 0 ? keywords : undefined,
    authors: list(credit.authors),
    sources: list([
      ...credit.sources.flatMap(({ name, url }) => [name, url]),
      credit.license,
      credit.rightsOwner,
    ]),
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

function changedTexts(before: Text[], after: Text[]): Changes['texts'] {
  const byKey = (texts: Text[]): Map<string, Text> =>
    new Map(texts.map((text) => [`${text.kind} ${text.key}`, text]));
  const [earlier, later] = [byKey(before), byKey(after)];
  return [...new Map([...later, ...earlier])].flatMap(([id, { kind, key }]) => {
    const [old = '', fresh = ''] = [earlier.get(id)?.text, later.get(id)?.text];
    return old === fresh ? [] : [{ kind, key, lines: changedLines(old, fresh) }];
  });
}

function changedImages(before: ProblemParts['images'], after: ProblemParts['images']): Changes['images'] {
  return [...new Set([...after, ...before].map(({ name }) => name))].flatMap((name): Changes['images'] => {
    const [old, fresh] = [before, after].map((images) => images.find((image) => image.name === name)?.hash);
    if (old === fresh) return [];
    return [{ name, kind: old && fresh ? 'changed' : old ? 'removed' : 'added' }];
  });
}

/** Where either version has only its test set, nothing else is compared. */
export function changesBetween(before: StoredVersion, after: StoredVersion): Changes {
  const isWhole = before.statement !== undefined && after.statement !== undefined;
  const read = (
    version: StoredVersion,
  ): Pick<ProblemParts, 'images'> & { settings: Record<string, unknown>; texts: Text[] } => {
    const parts = isWhole ? (version as ProblemParts) : undefined;
    return {
      settings: { ...settingsOf(version), ...(parts && factsOf(parts)) },
      texts: [...(parts ? textsOf(parts) : []), ...programsOf(version)],
      images: parts?.images ?? [],
    };
  };
  const [old, fresh] = [read(before), read(after)];
  return {
    settings: Object.entries(fresh.settings)
      .map(([name, value]) => ({ name, before: old.settings[name], after: value }))
      .filter((setting) => !isDeepStrictEqual(setting.before, setting.after)),
    texts: changedTexts(old.texts, fresh.texts),
    images: changedImages(old.images, fresh.images),
    ...changedTests(before.tests, after.tests),
  };
}

// Where each kind of program is kept, and what its form holds besides the source.
import { basename, extname, parse } from 'node:path/posix';
import {
  type Comparison,
  EXPECTATIONS,
  type KnownSolution,
  SOLUTION_FOLDERS,
  type Source,
  LANGUAGES,
  SOURCE_LANGUAGES,
  type ToolSource,
  type Translations,
} from '../../../../judge/index.ts';
import { type Fields, readChoice, readInteger, readName, Refusal } from '../../../platform/index.ts';
import type { Materials, TestSetContent } from '../../catalog/problem.ts';

export const ROLES = [
  'reference',
  'validator',
  'generator',
  'solution',
  'checker',
  'interactor',
  'adapter',
  'starter',
] as const;
export type Role = (typeof ROLES)[number];

type JudgeMode = 'checker' | 'interactor';

export const MAX_SIZE = 10 ** 15;

/** All the programs of a problem. */
export interface Kit extends Omit<TestSetContent, 'tests'>, Materials {
  starters: Translations;
}

export interface Program {
  /** Tells it from others of its role. It is empty where there can be only one. */
  key: string;
  source: ToolSource;
  details?: Fields;
}

interface Slot {
  /** The details of a new program, for a role that can have another. */
  blank(kit: Kit): Fields | undefined;
  list(kit: Kit): Program[];
  /** Adds a program, replaces the one with this key, or with none given removes that. Only a native one is replaced by a native one. */
  put(kit: Kit, key: string, program?: Required<Omit<Program, 'key'>>): Partial<Kit>;
}

const only = (source?: ToolSource, details?: Fields): Program[] =>
  source ? [{ key: '', source, details }] : [];

function refuseTakenName(name: string): never {
  throw new Refusal('conflict', ['program.taken', { name }], { field: 'name' });
}

/** A package lists its reference solver among the accepted solutions too, and the two must stay one. */
export function followReference(
  known: KnownSolution[],
  before?: ToolSource,
  after?: ToolSource,
): KnownSolution[] {
  return known.map((each) =>
    after && each.verdict === 'AC' && each.source.text === before?.text ? { ...each, source: after } : each,
  );
}

/** A testlib interactor may have a checker behind it. */
export function judgeOf(comparison: Comparison | undefined, mode: JudgeMode): ToolSource | undefined {
  if (!comparison || !('checker' in comparison)) return undefined;
  return comparison.mode === mode ? comparison.checker : judgeOf(comparison.afterwards, mode);
}

function withJudge(comparison: Comparison, mode: JudgeMode, checker?: ToolSource): Comparison {
  if (!('checker' in comparison)) return checker ? { mode, checker } : comparison;
  if (comparison.mode === mode) {
    if (!checker) return { mode: 'lines' };
    return checker.convention ? { ...comparison, checker } : { mode, checker, passes: comparison.passes };
  }
  if (!judgeOf(comparison, mode)) throw new Refusal('conflict', ['program.one-judge']);
  return { ...comparison, afterwards: checker && { mode, checker } };
}

function judgeSlot(mode: JudgeMode): Slot {
  return {
    blank: ({ rules }) => ('checker' in rules.comparison ? undefined : {}),
    list: ({ rules }) => only(judgeOf(rules.comparison, mode)),
    put: ({ rules }, _, program) => ({
      rules: { ...rules, comparison: withJudge(rules.comparison, mode, program?.source) },
    }),
  };
}

function extensionOf(source: ToolSource): string {
  return source.fileName ? extname(source.fileName) : LANGUAGES[source.language].extensions[0];
}

export const SLOTS: Record<Role, Slot> = {
  reference: {
    blank: ({ tools }) => (tools.reference ? undefined : {}),
    list: ({ tools }) => only(tools.reference),
    put: ({ tools, knownSolutions }, _, program) => ({
      tools: { ...tools, reference: program?.source },
      knownSolutions: followReference(knownSolutions, tools.reference, program?.source),
    }),
  },
  validator: {
    blank: ({ tools }) => (tools.validators.length > 0 ? undefined : {}),
    list: ({ tools }) =>
      tools.validators.map((source, index) => ({ key: index > 0 ? String(index + 1) : '', source })),
    put(kit, key, program) {
      const others = this.list(kit)
        .filter((each) => each.key !== key)
        .map(({ source }) => source);
      const validators = program ? others.toSpliced(Number(key || 1) - 1, 0, program.source) : others;
      return { tools: { ...kit.tools, validators } };
    },
  },
  generator: {
    blank: ({ generators }) => ({
      name: 'random' in generators ? '' : 'random',
      minSize: '1',
      maxSize: '1000',
    }),
    list: ({ generators }) =>
      Object.entries(generators).map(([name, { source, minSize, maxSize }]) => ({
        key: name,
        source,
        details: { name, minSize: String(minSize), maxSize: String(maxSize) },
      })),
    put(kit, key, program) {
      const { [key]: _, ...generators } = kit.generators;
      // The package's runs describe the generator as it was.
      const generatorRuns = kit.generatorRuns.filter(({ generator }) => generator !== key);
      if (!program) return { generators, generatorRuns };
      const name = readName(program.details, 'name');
      if (Object.hasOwn(generators, name)) refuseTakenName(name);
      const minSize = readInteger(program.details, 'minSize', 0, MAX_SIZE);
      const maxSize = readInteger(program.details, 'maxSize', minSize, MAX_SIZE);
      return {
        generators: { ...generators, [name]: { source: program.source as Source, minSize, maxSize } },
        generatorRuns,
      };
    },
  },
  solution: {
    blank: () => ({ name: '', verdict: 'WA' }),
    list: ({ knownSolutions }) =>
      knownSolutions.map(({ path, source, verdict }) => ({
        key: path,
        source,
        details: { name: parse(path).name, verdict },
      })),
    put({ knownSolutions }, key, program) {
      const others = knownSolutions.filter(({ path }) => path !== key);
      if (!program) return { knownSolutions: others };
      const { source, details } = program;
      const verdict = readChoice(details, 'verdict', EXPECTATIONS);
      const path = `${SOLUTION_FOLDERS[verdict]}/${readName(details, 'name')}${extensionOf(source)}`;
      if (others.some((other) => other.path === path)) refuseTakenName(basename(path));
      return {
        knownSolutions: [...others, { path, source, verdict }].toSorted((a, b) => (a.path < b.path ? -1 : 1)),
      };
    },
  },
  checker: judgeSlot('checker'),
  interactor: judgeSlot('interactor'),
  adapter: {
    blank: ({ rules }) =>
      rules.functionForm ? undefined : { signature: 'solve(a: number, b: number): number' },
    list: ({ rules: { functionForm } }) =>
      only(functionForm?.adapter, { signature: functionForm?.signature ?? '' }),
    put({ rules }, _, program) {
      if (!program) {
        return {
          rules: {
            ...rules,
            functionForm: undefined,
            notation: rules.notation && { ...rules.notation, offersRowArrays: false },
          },
        };
      }
      const signature = program.details.signature?.trim();
      if (!signature) throw new Refusal('invalid', ['program.signature-needed'], { field: 'signature' });
      return { rules: { ...rules, functionForm: { adapter: program.source as Source, signature } } };
    },
  },
  starter: {
    blank: ({ starters }) => (SOURCE_LANGUAGES.every((language) => starters[language]) ? undefined : {}),
    list: ({ starters }) =>
      SOURCE_LANGUAGES.flatMap((language) =>
        starters[language] ? [{ key: language, source: { language, text: starters[language] } }] : [],
      ),
    put(kit, key, program) {
      const { [key]: _, ...starters } = kit.starters;
      if (!program) return { starters };
      const { language, text } = program.source;
      if (starters[language]) throw new Refusal('conflict', ['program.starter-taken'], { field: 'language' });
      return { starters: { ...starters, [language]: text } };
    },
  },
};

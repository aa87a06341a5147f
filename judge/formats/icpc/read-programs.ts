import { parse } from 'node:path/posix';
import { featuresOf } from '../../languages/index.ts';
import { type ToolSource } from '../../languages/source.ts';
import { type Arguments, packArguments } from '../../problem/arguments.ts';
import {
  EXPECTATIONS,
  type KnownSolution,
  type PackagedTest,
  type ProblemTools,
  SOLUTION_FOLDERS,
} from '../../problem/model.ts';
import { rankAsReference } from '../reference.ts';
import { isScript, NO_PROGRAM, readProgram, readProgramAround } from '../programs.ts';
import type { HakamYaml } from './hakam-yaml.ts';
import type { IcpcPackage } from './icpc-package.ts';

import type { TestGroupYaml } from './settings.ts';

const VALIDATOR_FOLDERS = ['input_validators', 'input_format_validators'];

/** A test, with its path under `data/`, by which its settings are found. */
export interface FiledTest extends PackagedTest {
  stem: string;
}

export function argumentsOf(
  icpc: IcpcPackage,
  tests: FiledTest[],
  pick: (settings: TestGroupYaml) => string[],
): Arguments {
  return packArguments(tests.map(({ name, stem }) => [name, pick(icpc.inherited(stem))]));
}

/** Undefined for a program that cannot be run here. */
export function programAt(icpc: IcpcPackage, path: string): ToolSource | undefined {
  const source = readProgram(icpc, path);
  if (!source) return undefined;
  const filled = { ...source, text: icpc.withConstants(source.text) };
  if (!filled.files) return filled;
  const files = Object.entries(filled.files).map(([name, text]) => [
    name,
    icpc.withConstants(text as string),
  ]);
  return { ...filled, files: Object.fromEntries(files) };
}

/** A program that `hakam.yaml` names by its main file. Its own folder is the second level of the path. */
export function namedProgram(
  { folder }: IcpcPackage,
  { source, convention }: NonNullable<HakamYaml['checker']>,
): ToolSource {
  const program = readProgramAround(folder, source.split('/').slice(0, -1).slice(0, 2).join('/'), source);
  return convention && featuresOf(program).severalFiles ? { ...program, convention } : program;
}

export function programPaths({ folder }: IcpcPackage, directory: string): string[] {
  return folder.children(directory).filter((path) => !NO_PROGRAM.test(path));
}

function programsIn(icpc: IcpcPackage, directory: string): [path: string, source: ToolSource][] {
  return programPaths(icpc, directory)
    .flatMap((path) => {
      // In Hakam's own packages, a folder may just hold several programs.
      const scripts = icpc.isOwn ? icpc.folder.under(path).filter(isScript) : [];
      return scripts.length > 0 ? scripts : [path];
    })
    .flatMap((path): [string, ToolSource][] => {
      const source = programAt(icpc, path);
      if (!source) icpc.notes.add('other-language', path);
      return source ? [[path, source]] : [];
    });
}

function validatorArguments(
  { input_validator_args, input_validator_flags }: TestGroupYaml,
  path: string,
): string[] {
  const given = input_validator_args ?? input_validator_flags ?? [];
  if (Array.isArray(given)) return given;
  const { base, name } = parse(path.split('/', 2).join('/'));
  const byName = new Map(
    Object.entries(given.flags && given.name ? { [given.name.join(' ')]: given.flags } : given),
  );
  return byName.get(base) ?? byName.get(name) ?? [];
}

function readValidators(icpc: IcpcPackage, tests: FiledTest[]): ToolSource[] {
  const found =
    icpc.hakam.validators?.map((named) => [named.source, namedProgram(icpc, named)] as const) ??
    VALIDATOR_FOLDERS.flatMap((directory) => programsIn(icpc, directory));
  return found.map(([path, source]) => {
    icpc.notes.add('validator', path);
    return { ...source, ...argumentsOf(icpc, tests, (settings) => validatorArguments(settings, path)) };
  });
}

function readReference(icpc: IcpcPackage, known: KnownSolution[]): ToolSource | undefined {
  if (!icpc.isOwn) return rankAsReference(known)[0]?.source;
  const path = icpc.hakam.reference;
  if (path === undefined) return undefined;
  // For a file that is missing or in another language, `source` says which.
  return programAt(icpc, path) ?? icpc.folder.source(path);
}

export function readPrograms(
  icpc: IcpcPackage,
  tests: FiledTest[],
): { tools: ProblemTools; knownSolutions: KnownSolution[] } {
  const knownSolutions = EXPECTATIONS.flatMap((verdict) =>
    programsIn(icpc, SOLUTION_FOLDERS[verdict]).map(([path, source]) => ({
      path,
      source,
      verdict,
    })),
  );
  return {
    knownSolutions,
    tools: { reference: readReference(icpc, knownSolutions), validators: readValidators(icpc, tests) },
  };
}

import {
  type GeneratorRun,
  type JudgingRules,
  MAX_TESTS,
  type ProblemPackage,
  type TestGroup,
} from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { readGroups } from './groups.ts';
import type { IcpcPackage } from './icpc-package.ts';
import type { HomedGroup } from './legacy-groups.ts';
import type { FiledTest } from './read-programs.ts';
import { type HakamYaml, invalidSetting as invalid } from './hakam-yaml.ts';

/** What a statement is meant to show in place of a sample's real files. */
const SHOWN_INSTEAD = ['.out', '.in.statement', '.ans.statement'];

function groupOf(stem: string, groups: HomedGroup[]): string | undefined {
  return groups.find(({ home }) => stem.startsWith(`${home}/`))?.name;
}

function withoutHome(homed: HomedGroup): TestGroup {
  const { home: _, folder, ...group } = homed;
  return folder === undefined ? group : { ...group, folder };
}

/** The format sorts each folder's names, so `a/1` comes before `a-b/1`. */
function compareStems(first: string, second: string): number {
  const [one, other] = [first, second].map((stem) => stem.replaceAll('/', '\0'));
  return one! < other! ? -1 : 1;
}

function listStems({ folder, notes }: IcpcPackage): string[] {
  const all = [...folder.under('data/sample'), ...folder.under('data/secret')];
  const isExtra = (path: string): boolean => path.includes('.files/');
  for (const path of all.filter(isExtra)) notes.add('omission', path.replace(/(?<=\.files)\/.*/s, ''));
  const stemsOf = (extension: string): string[] =>
    all
      .filter((path) => path.endsWith(extension) && !isExtra(path))
      .map((path) => path.slice(0, -extension.length));
  const unpaired = stemsOf('.ans').find((stem) => !folder.has(`${stem}.in`));
  if (unpaired) throw new ProblemError('missing-file', `${unpaired}.in`);
  return stemsOf('.in')
    .map((stem) => stem.slice('data/'.length))
    .sort(compareStems);
}

function readTest(icpc: IcpcPackage, stem: string, groups: HomedGroup[]): FiledTest {
  const { folder, notes, hakam } = icpc;
  const pathOf = (extension: string): string => `data/${stem}${extension}`;
  const optional = (extension: string): string | undefined =>
    folder.has(pathOf(extension)) ? folder.take(pathOf(extension)) : undefined;
  const { args, static_validation_score } = icpc.inherited(stem);
  if (args?.length) notes.add('omission', 'data', `args: ${args.join(' ')}`);
  if (static_validation_score) notes.add('omission', 'data', 'static_validation_score');
  const test = {
    stem,
    name: hakam.test_names[stem] ?? stem,
    isExample: stem.startsWith('sample/'),
    inputPath: folder.take(pathOf('.in')),
    answerPath: optional('.ans'),
    dialoguePath: optional('.interaction'),
    group: groupOf(stem, groups),
  };
  if (!test.isExample) {
    if (groups.length > 0 && !test.group && !hakam.subtasks) throw new ProblemError('ungrouped-test', stem);
    return test;
  }
  for (const path of SHOWN_INSTEAD.map(pathOf)) if (folder.has(path)) notes.add('shown-example', path);
  return test;
}

function expandGeneratorRuns(hakam: HakamYaml, groups: HomedGroup[]): GeneratorRun[] {
  return hakam.generate.flatMap(({ name, group, generator, size, args, seeds }) => {
    if (!Object.hasOwn(hakam.generators, generator))
      throw invalid(`generate: no generator is named ${generator}`);
    if (group && !groups.some((known) => known.name === group))
      throw invalid(`generate: no group is named ${group}`);
    const stem = group ? `secret/${group}/${name}` : `secret/${name}`;
    if (groups.length > 0 && !groupOf(stem, groups)) throw new ProblemError('ungrouped-test', stem);
    return Array.from({ length: seeds.last - seeds.first + 1 }, (_, offset) => ({
      testName: `${stem}-${seeds.first + offset}`,
      group: groupOf(stem, groups),
      generator,
      seed: seeds.first + offset,
      size: size ?? hakam.generators[generator]!.max_size,
      args,
    }));
  });
}

export function readTests(
  icpc: IcpcPackage,
): Pick<ProblemPackage, 'generatorRuns'> & Pick<JudgingRules, 'groups' | 'grading'> & { tests: FiledTest[] } {
  const { hakam } = icpc;
  const stems = listStems(icpc);
  const total = hakam.generate.reduce((sum, { seeds }) => sum + seeds.last - seeds.first + 1, stems.length);
  if (total === 0) throw new ProblemError('no-tests', 'data/');
  if (total > MAX_TESTS) throw new ProblemError('too-many-tests', 'data/', String(MAX_TESTS));
  const { groups, grading } = readGroups(icpc, stems);
  const tests = stems.map((stem) => readTest(icpc, stem, groups));
  const generatorRuns = expandGeneratorRuns(hakam, groups);
  const names = new Set<string>();
  for (const name of [...tests.map((test) => test.name), ...generatorRuns.map((run) => run.testName)]) {
    if (names.has(name)) throw invalid(`two tests are named ${name}`);
    names.add(name);
  }
  return {
    tests,
    generatorRuns,
    grading,
    groups: groups.length > 0 ? groups.map(withoutHome) : undefined,
  };
}

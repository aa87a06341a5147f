import { isDeepStrictEqual } from 'node:util';
import { type Arguments, argumentsFor } from '../../problem/arguments.ts';
import { EXAMPLES_GROUP, type Grading, type TestCase, type TestGroup } from '../../problem/model.ts';
import { stagesOf } from '../../scoring.ts';
import { SCORED, WORTHLESS } from '../icpc/hakam-yaml.ts';
import { type Bundle, type ExportedProblem, SAFE_NAME, safeName } from './bundle.ts';
import { writeSources } from './program-files.ts';
import { validatorName } from './write-programs.ts';

/** The names as they are, if other judges take them and sort them in this order. Otherwise they are numbered. */
function inOrder(names: string[]): string[] {
  const isUsable = (name: string, index: number): boolean =>
    SAFE_NAME.test(name) &&
    !/^(test_group|testdata|sample)$|\.(files|yaml)$/.test(name) &&
    (index === 0 || names[index - 1]! < name);
  if (names.every(isUsable)) return names;
  const width = String(names.length).length;
  return names.map(
    (name, index) => `${String(index + 1).padStart(width, '0')}-${safeName(name).replaceAll('.', '_')}`,
  );
}

/** The format has whole points, and lets a group require only those that are all or nothing. */
function scoringOf(
  bundle: Bundle,
  group: TestGroup,
  requirable: Map<string, string>,
): { max_score: number } & Record<string, unknown> {
  const points = Math.round(group.points);
  if (points !== group.points) bundle.note('points', group.name, `${group.points} → ${points}`);
  if (group.weights) bundle.note('weights', group.name);
  const lost = group.requires.filter((name) => !requirable.has(name));
  if (lost.length > 0) bundle.note('requirement', group.name, lost.join(', '));
  const required = group.requires.flatMap((name) => requirable.get(name) ?? []);
  return {
    max_score: points,
    score_aggregation: group.aggregation,
    ...(required.length > 0 && { require_pass: required }),
  };
}

function writeGrading(bundle: Bundle, { folders, grader }: Grading): void {
  bundle.note('grading', 'data/');
  bundle.hakam.grading = {
    grader: grader && writeSources(bundle, 'hakam/grader', grader),
    folders: Object.entries(folders).map(([path, folder]) => ({
      path,
      on_reject: folder.onReject,
      flags: folder.flags,
      custom: folder.isCustom,
      accept_score: folder.acceptScore,
      reject_score: folder.rejectScore,
      max_score: folder.maxScore,
    })),
  };
}

export function writeTests(
  bundle: Bundle,
  { testSet, tools }: ExportedProblem,
  outputArguments: Arguments,
): void {
  const { comparison, groups = [] } = testSet;
  const convention = 'checker' in comparison && comparison.checker.convention;
  const renamed: Record<string, string> = {};

  /** What the script of a testlib checker is told about a folder's tests. */
  function kindOf(scoring?: Record<string, unknown>): string[] {
    if (convention === 'testlib' && groups.length > 0 && !scoring?.max_score) return [WORTHLESS];
    return convention && scoring && scoring.score_aggregation !== 'pass-fail' ? [SCORED] : [];
  }

  function argumentsOf({ name }: TestCase, kind: string[]): Record<string, unknown> {
    const byValidator = tools.validators.map(
      (source, index) => [validatorName(index), argumentsFor(source, name)] as const,
    );
    return {
      output_validator_args: [...kind, ...argumentsFor(outputArguments, name)],
      ...(byValidator.length > 0 && { input_validator_args: Object.fromEntries(byValidator) }),
    };
  }

  function writeFolder(folder: string, tests: TestCase[], scoring?: Record<string, unknown>): void {
    const kind = kindOf(scoring);
    const shared = argumentsOf(tests[0]!, kind);
    const stated = Object.entries(shared).filter(
      ([, value]) => Object.values(value as object).flat().length > 0,
    );
    if (scoring || stated.length > 0)
      bundle.addYaml(`data/${folder}/test_group.yaml`, { ...scoring, ...Object.fromEntries(stated) });
    for (const [index, name] of inOrder(tests.map((test) => test.name.split('/').at(-1)!)).entries()) {
      const [test, stem] = [tests[index]!, `${folder}/${name}`];
      bundle.add(`data/${stem}.in`, test.input);
      bundle.add(`data/${stem}.ans`, test.answer);
      if (test.isExample && test.dialogue && comparison.mode === 'interactor')
        bundle.add(`data/${stem}.interaction`, test.dialogue);
      if (!isDeepStrictEqual(argumentsOf(test, kind), shared))
        bundle.addYaml(`data/${stem}.yaml`, argumentsOf(test, kind));
      if (stem !== test.name) renamed[stem] = test.name;
    }
  }

  const examples = testSet.tests.filter(({ isExample }) => isExample);
  const [loose, ...grouped] = stagesOf({
    groups,
    tests: testSet.tests.filter(({ isExample }) => !isExample),
  });
  if (examples.length > 0) writeFolder('sample', examples);
  if (examples.length === testSet.tests.length) bundle.note('lacking', 'data/secret/');
  // Beside groups, the format allows no other tests.
  const hasLoose = loose!.tests.length > 0;
  const folders = inOrder([...groups.map(({ name }) => name), ...(hasLoose ? ['ungrouped'] : [])]);
  if (hasLoose && groups.length === 0) writeFolder('secret', loose!.tests);
  else if (hasLoose)
    writeFolder(`secret/${folders.at(-1)}`, loose!.tests, { max_score: 0, score_aggregation: 'pass-fail' });

  const requirable = new Map(examples.length > 0 ? [[EXAMPLES_GROUP, 'sample']] : []);
  const notesBefore = bundle.notes.length;
  if (testSet.grading) writeGrading(bundle, testSet.grading);
  let total = 0;
  for (const [index, { group, tests }] of grouped.entries()) {
    if (tests.length === 0) continue;
    const scoring = scoringOf(bundle, group!, requirable);
    writeFolder(`secret/${folders[index]}`, tests, scoring);
    total += scoring.max_score;
    if (group!.aggregation === 'pass-fail') requirable.set(group!.name, `secret/${folders[index]}`);
  }
  if (groups.length > 0)
    bundle.addYaml('data/secret/test_group.yaml', { max_score: total, score_aggregation: 'sum' });
  const isFaithful =
    bundle.notes.length === notesBefore &&
    !hasLoose &&
    grouped.every(({ group, tests }, index) => tests.length > 0 && group!.name === folders[index]);
  if (groups.length > 0 && !isFaithful)
    bundle.hakam.subtasks = groups.map(({ folder, ...group }, index) => ({
      folder: folders[index],
      ...group,
      graded_folder: folder,
    }));
  if (Object.keys(renamed).length > 0) bundle.hakam.test_names = renamed;
}

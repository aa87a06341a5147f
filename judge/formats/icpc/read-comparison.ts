import { isScript } from '../programs.ts';
import { parseValidatorFlags } from '../../compare/default-validator.ts';
import type { ToolSource } from '../../languages/source.ts';
import type { Arguments } from '../../problem/arguments.ts';
import type { BuiltInComparison, Comparison } from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { DOMJUDGE_INI, type IcpcPackage } from './icpc-package.ts';
import { argumentsOf, type FiledTest, namedProgram, programAt, programPaths } from './read-programs.ts';
import { invalidSetting as invalid, SCORED, WORTHLESS } from './hakam-yaml.ts';

const FOLDER = 'output_validator';
/** Each names a program on some DOMjudge server, unless it has this value. */
const DOMJUDGE_DEFAULTS = { special_compare: 'compare', special_run: 'run' };

function readBuiltIn({ hakam, isOwn }: IcpcPackage, flags: Arguments): BuiltInComparison {
  const all = [flags.args ?? [], ...Object.values(flags.argsByTest ?? {})];
  const { absolute_tolerance: absolute, relative_tolerance: relative, standard_checker: standard } = hakam;
  const mode = hakam.comparison ?? (isOwn && all.flat().length === 0 ? 'lines' : 'kattis');
  switch (mode) {
    case 'checker':
      throw new ProblemError('missing-file', `${FOLDER}/`);
    case 'floats':
      return { mode, absoluteTolerance: absolute ?? 0, relativeTolerance: relative ?? 0 };
    case 'testlib':
      return { mode, standard: standard! };
    case 'kattis': {
      const wrong = all.find((args) => !parseValidatorFlags(args));
      if (wrong) throw new ProblemError('invalid-setting', 'validator_flags', wrong.join(' '));
      return { mode, ...flags };
    }
    default:
      return { mode };
  }
}

/** The legacy format leaves `output_validators/` unused, unless it is asked for. */
function checkerPaths(icpc: IcpcPackage): string[] {
  const files = icpc.folder.under(FOLDER);
  if (files.length > 0) return [(icpc.isOwn && files.find(isScript)) || FOLDER];
  const isAskedFor =
    !icpc.isLegacy || icpc.is('custom') || icpc.is('interactive') || specialPrograms(icpc).length > 0;
  return isAskedFor ? programPaths(icpc, `${FOLDER}s`) : [];
}

function specialPrograms({ ini }: IcpcPackage): string[] {
  return Object.entries(DOMJUDGE_DEFAULTS).flatMap(([key, usual]) =>
    ini.get(key) && ini.get(key) !== usual ? [key] : [],
  );
}

function checkHakamYaml({ hakam }: IcpcPackage, isInteractive: boolean): void {
  const { comparison, absolute_tolerance: absolute, relative_tolerance: relative } = hakam;
  if ((comparison === 'floats') !== (absolute !== undefined || relative !== undefined))
    throw invalid('comparison: floats and absolute_tolerance or relative_tolerance go together');
  if ((comparison === 'testlib') !== (hakam.standard_checker !== undefined))
    throw invalid('comparison: testlib and standard_checker go together');
  const isJudgedAfterwards = hakam.checker ?? (comparison && comparison !== 'checker');
  if (
    isInteractive &&
    ((isJudgedAfterwards && !hakam.interactor?.convention) || hakam.function || hakam.notation)
  )
    throw invalid('an interactive problem takes no comparison, function or notation');
  if (hakam.interactor && !isInteractive) throw invalid('interactor needs type: interactive');
}

export function readComparison(icpc: IcpcPackage, tests: FiledTest[]): Comparison {
  const { hakam, problem, notes } = icpc;
  const isInteractive = icpc.is('interactive') || specialPrograms(icpc).includes('special_run');
  checkHakamYaml(icpc, isInteractive);
  const passes = icpc.is('multi-pass') && { passes: problem.limits.validation_passes };
  const isScripted = (hakam.interactor ?? hakam.checker)?.convention !== undefined;
  const flags = argumentsOf(icpc, tests, (settings) => {
    const own = settings.output_validator_args ?? settings.output_validator_flags ?? [];
    return [
      ...problem.validator_flags,
      ...(isScripted && [SCORED, WORTHLESS].includes(own[0]!) ? own.slice(1) : own),
    ];
  });
  function judgedBy(
    mode: 'checker' | 'interactor',
    path: string,
    source: ToolSource,
    takesArgs = !source.convention,
  ): Comparison & { checker: ToolSource } {
    notes.add(mode, path);
    return { mode, checker: takesArgs ? { ...source, ...flags } : source, ...passes };
  }

  const checker =
    hakam.checker &&
    judgedBy('checker', hakam.checker.source, namedProgram(icpc, hakam.checker), hakam.checker.takes_args);
  if (hakam.interactor) {
    const afterwards = checker ?? (hakam.comparison && readBuiltIn(icpc, flags));
    return {
      ...judgedBy(
        'interactor',
        hakam.interactor.source,
        namedProgram(icpc, hakam.interactor),
        hakam.interactor.takes_args,
      ),
      ...(afterwards && { afterwards }),
    };
  }
  if (checker) return checker;

  const [path, ...others] = checkerPaths(icpc);
  if (path === undefined) {
    const special = specialPrograms(icpc);
    for (const key of special) notes.add('omission', DOMJUDGE_INI, `${key} = ${icpc.ini.get(key)}`);
    if (special.length > 0) return { mode: 'kattis' };
    if (isInteractive || passes || icpc.is('custom'))
      throw new ProblemError('missing-file', `${FOLDER}${icpc.isLegacy ? 's' : ''}/`);
    return readBuiltIn(icpc, flags);
  }
  if (hakam.comparison && hakam.comparison !== 'checker')
    throw invalid(`comparison: ${hakam.comparison} conflicts with ${path}`);
  const source = programAt(icpc, path);
  for (const other of others) notes.add('omission', other);
  if (source) return judgedBy(isInteractive ? 'interactor' : 'checker', path, source);
  notes.add('omission', path, '≠ C++, Python, JavaScript, TypeScript');
  return { mode: 'kattis' };
}

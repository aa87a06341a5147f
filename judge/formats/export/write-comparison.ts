import type { Arguments } from '../../problem/arguments.ts';
import type { BuiltInComparison, TestSet } from '../../problem/model.ts';
import type { Bundle } from './bundle.ts';
import { hasArguments, writeChecker } from './write-programs.ts';

const CASE = 'case_sensitive';
const within = (error: string, kind = ''): string[] => [`float_${kind}tolerance`, error];

/** The default validator's nearest flags. Those of `wcmp` alone mean the same. */
const NEAREST_TO_STANDARD: Partial<Record<string, string[]>> = {
  yesno: [],
  nyesno: [],
  rcmp4: within('1e-4'),
  rcmp6: within('1e-6'),
  rcmp9: within('1e-9'),
  dcmp: within('1e-6'),
  rcmp: within('1.5e-6', 'absolute_'),
  acmp: within('1.5e-6', 'absolute_'),
  rncmp: within('1.5e-5', 'absolute_'),
};

function flagsFor(comparison: BuiltInComparison): Arguments {
  switch (comparison.mode) {
    case 'kattis':
      return comparison;
    case 'exact':
      return { args: [CASE, 'space_change_sensitive'] };
    case 'floats': {
      const { absoluteTolerance, relativeTolerance } = comparison;
      return {
        args: [
          CASE,
          ...within(String(absoluteTolerance), 'absolute_'),
          ...within(String(relativeTolerance), 'relative_'),
        ],
      };
    }
    case 'testlib':
      return { args: NEAREST_TO_STANDARD[comparison.standard] ?? [CASE] };
    default:
      return { args: [CASE] };
  }
}

/** Returns the setting's name, as a note gives it. */
function stateBuiltIn({ hakam }: Bundle, comparison: BuiltInComparison): string {
  hakam.comparison = comparison.mode;
  if (comparison.mode === 'floats')
    Object.assign(hakam, {
      absolute_tolerance: comparison.absoluteTolerance,
      relative_tolerance: comparison.relativeTolerance,
    });
  return comparison.mode === 'testlib' ? (hakam.standard_checker = comparison.standard) : comparison.mode;
}

/** Returns the arguments of the output validator, be it ours or the default one. */
export async function writeComparison(bundle: Bundle, { comparison }: TestSet): Promise<Arguments> {
  if (!('checker' in comparison)) {
    const [name, flags] = [stateBuiltIn(bundle, comparison), flagsFor(comparison)];
    const isSame = name === 'wcmp' || !['lines', 'testlib'].includes(comparison.mode);
    if (!isSame) bundle.note('comparison', name, flags.args?.join(' '));
    return flags;
  }
  await writeChecker(bundle, comparison);
  const { checker, afterwards } = comparison;
  if (afterwards && !('checker' in afterwards)) bundle.note('afterwards', stateBuiltIn(bundle, afterwards));
  if (!checker.convention && /score(_multiplier)?\.txt/.test(checker.text))
    bundle.note('partial-credit', 'output_validator/');
  return afterwards && 'checker' in afterwards && hasArguments(afterwards.checker)
    ? afterwards.checker
    : checker;
}

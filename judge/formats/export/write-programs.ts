import type { ToolSource } from '../../native/source.ts';
import type { Comparison } from '../../problem/model.ts';
import type { Bundle } from './bundle.ts';
import { needsNoScripts, ScriptedFolder, writeSources } from './program-files.ts';

/** The argument by which a testlib checker's script knows that the test may get part of its points. */
export const SCORED = 'scored';

/** Turns testlib's exit codes and points into the format's. It returns only if the program accepts in full. */
function testlibRuling(convention: ToolSource['convention']): string[] {
  const [file, divisor] = convention === 'testlib-percent' ? ['score_multiplier.txt', 100] : ['score.txt', 1];
  return [
    'rule() {',
    '  "$@" 2>"$feedback/judgemessage.txt"',
    '  case $? in',
    '    0) ;;',
    '    1 | 2 | 4 | 8) exit 43 ;;',
    `    7) score=$(awk '$1 == "points" { printf "%.10g", $2 / ${divisor}; exit }' "$feedback/judgemessage.txt")`,
    '       [ "$score" = 0 ] && exit 43',
    `       [ "$kind" = ${SCORED} ] && echo "$score" >"$feedback/${file}"`,
    '       exit 42 ;;',
    '    *) exit 1 ;;',
    '  esac',
    '}',
  ];
}

export async function writeChecker(
  bundle: Bundle,
  comparison: Extract<Comparison, { checker: unknown }>,
): Promise<void> {
  const top = 'output_validator';
  const { mode, checker, afterwards } = comparison;
  if (needsNoScripts(checker)) return void (bundle.hakam[mode] = writeSources(bundle, top, checker));
  const folder = new ScriptedFolder(bundle, top);
  const lines = ['export HAKAM_ROLE=checker'];
  if (checker.convention) {
    lines.push(
      'input=$1 answer=$2 feedback=$3 kind=$4 result=$3/result.txt',
      ...testlibRuling(checker.convention),
    );
    if (mode === 'checker') lines.push('cat >"$result"');
  }
  for (const part of afterwards && 'checker' in afterwards ? [comparison, afterwards] : [comparison]) {
    bundle.hakam[part.mode] = writeSources(bundle, `${top}/${part.mode}`, part.checker);
    const command = await folder.command(part.checker, part.mode);
    if (part.checker.convention) lines.push(`rule ${command} "$input" "$result" "$answer"`);
    else lines.push(`exec ${command} "$@"${part === afterwards ? ' <"$result"' : ''}`);
  }
  folder.finish(checker.convention ? [...lines, 'exit 42'] : lines);
}

export function validatorName(index: number): string {
  return `validator${index + 1}`;
}

export async function writeValidators(bundle: Bundle, validators: ToolSource[]): Promise<void> {
  // The format demands one.
  if (validators.length === 0) bundle.addScript('input_validators/accept_all/run', ['exit 42']);
  const named = [];
  for (const [index, source] of validators.entries()) {
    const path = `input_validators/${validatorName(index)}`;
    named.push(writeSources(bundle, path, source));
    if (needsNoScripts(source)) continue;
    const folder = new ScriptedFolder(bundle, path);
    const command = await folder.command(source);
    folder.finish(source.convention ? [`${command} "$@" && exit 42`, 'exit 43'] : [`exec ${command} "$@"`]);
  }
  bundle.hakam.validators = named;
}

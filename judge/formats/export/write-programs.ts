import type { ToolSource } from '../../languages/source.ts';
import type { Comparison } from '../../problem/model.ts';
import { SCORED, WORTHLESS } from '../icpc/hakam-yaml.ts';
import type { Bundle } from './bundle.ts';
import { needsNoScripts, ScriptedFolder, writeSources } from './program-files.ts';

/** Makes `$score` a share of what the checker gives the answer. */
const AGAINST_THE_JURY = [
  '       program=$1 && shift 4',
  `       score=$("$program" "$input" "$answer" "$answer" "$@" 2>&1 | awk -v own="$score" '`,
  '         $1 == "points" { sub(/^points_info=/, "", $2); share = $2 + 0 > 0 ? own / $2 : own == 0; exit }',
  `         END { printf "%.10g", (share > 1 ? 1 : share) }')`,
];

export const hasArguments = ({ args, argsByTest }: ToolSource): boolean => Boolean(args ?? argsByTest);

/** Turns testlib's exit codes and points into the format's. It returns only if the program accepts in full. */
function testlibRuling(convention: ToolSource['convention']): string[] {
  const [file, divisor] = [
    convention === 'testlib' ? 'score.txt' : 'score_multiplier.txt',
    convention === 'testlib-percent' ? 100 : 1,
  ];
  return [
    'rule() {',
    '  "$@" 2>"$feedback/judgemessage.txt"',
    '  case $? in',
    '    0) ;;',
    '    1 | 2 | 4 | 8) exit 43 ;;',
    `    7) score=$(awk '$1 == "points" { sub(/^points_info=/, "", $2); printf "%.10g", $2 / ${divisor}; exit }' "$feedback/judgemessage.txt")`,
    ...(convention === 'testlib-relative' ? AGAINST_THE_JURY : []),
    `       [ "$kind" = ${WORTHLESS} ] && exit 42`,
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
      `shift 3 && case $kind in ${SCORED} | ${WORTHLESS}) shift ;; esac`,
      ...testlibRuling(checker.convention),
    );
    if (mode === 'checker') lines.push('cat >"$result"');
  }
  for (const part of afterwards && 'checker' in afterwards ? [comparison, afterwards] : [comparison]) {
    const isTold = part.checker.convention && hasArguments(part.checker);
    bundle.hakam[part.mode] = {
      ...writeSources(bundle, `${top}/${part.mode}`, part.checker),
      ...(isTold && { takes_args: true }),
    };
    const command = await folder.command(part.checker, part.mode);
    if (part.checker.convention)
      lines.push(
        `${part.mode}() { ${command} "$@"; }`,
        `rule ${part.mode} "$input" "$result" "$answer"${isTold ? ' "$@"' : ''}`,
      );
    else if (part === afterwards)
      lines.push(`exec ${command} "$input" "$answer" "$feedback" "$@" <"$result"`);
    else lines.push(`exec ${command} "$@"`);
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

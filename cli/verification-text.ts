import type { SolutionReport, Verification } from '../judge/index.ts';
import { describeFault, type Locale } from '../server/platform/i18n/index.ts';
import { paint, printable } from './terminal.ts';

const BARS = '▁▂▃▄▅▆▇█';
const PLOT_COLUMNS = 32;
const MAX_LISTED_FINDINGS = 40;

/** A bar for the slowest of each run of tests. Heights are logarithmic, and the full one is the limit. */
function plot({ tests }: SolutionReport, testsAColumn: number, timeLimitMs: number): string {
  const columns = Array.from({ length: Math.ceil(tests.length / testsAColumn) }, (_, column) => {
    const own = tests.slice(column * testsAColumn, (column + 1) * testsAColumn);
    const share = Math.log1p(Math.max(...own.map(({ timeMs }) => timeMs))) / Math.log1p(timeLimitMs);
    const bar = BARS[Math.floor(Math.min(share, 1) * (BARS.length - 1))]!;
    return own.every(({ verdict }) => verdict === 'AC') ? bar : paint('red', bar);
  });
  return columns.join('');
}

function solutionLines(solutions: SolutionReport[], timeLimitMs: number): string[] {
  const nameOf = ({ path }: SolutionReport): string => printable(path.replace(/^submissions\//, ''));
  const width = Math.max(...solutions.map((solution) => nameOf(solution).length));
  const testsAColumn = Math.ceil(Math.max(1, ...solutions.map(({ tests }) => tests.length)) / PLOT_COLUMNS);
  return solutions.map((solution) => {
    const { verdict, score, isAsExpected, tests } = solution;
    const slowest = `${Math.max(0, ...tests.map(({ timeMs }) => timeMs))} ms`;
    const outcome = paint(isAsExpected ? 'green' : 'red', `${isAsExpected ? '✓' : '✗'} ${verdict.padEnd(3)}`);
    const figures = `${String(score).padStart(6)} ${slowest.padStart(8)}`;
    return `${outcome} ${nameOf(solution).padEnd(width)} ${figures}  ${plot(solution, testsAColumn, timeLimitMs)}`;
  });
}

export function verificationText(verification: Verification, timeLimitMs: number, locale: Locale): string {
  const { findings, solutions, suggestedTimeLimitMs, hasErrors } = verification;
  const errorCount = findings.filter(({ severity }) => severity === 'error').length;
  const findingLines = findings.slice(0, MAX_LISTED_FINDINGS).map((finding) => {
    const label = paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity.padEnd(8));
    return `${label}${printable(describeFault(finding, locale))}`;
  });
  if (findings.length > MAX_LISTED_FINDINGS) findingLines.push('… --json lists them all.');
  const suggestion = `Time limit: ${timeLimitMs} ms; suggested: at least ${suggestedTimeLimitMs} ms.`;
  const summary = `${hasErrors ? 'Failed' : 'Verified'}. Errors: ${errorCount}; warnings: ${findings.length - errorCount}.`;
  return [
    solutionLines(solutions, timeLimitMs),
    suggestedTimeLimitMs === undefined ? [] : [suggestion],
    findingLines,
    [paint(['bold', hasErrors ? 'red' : 'green'], summary)],
  ]
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n');
}

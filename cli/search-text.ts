import {
  type Counterexample,
  describeReason,
  type SearchResult,
  sizeMeasureOf,
  type Strength,
  type Timing,
} from '../judge/index.ts';
import { excerptBlock, previewBlock } from './result-text.ts';
import { paint, printable } from './terminal.ts';

const BAR_WIDTH = 30;
const MAX_SHOWN_INPUT = 100;

const inputs = (count: number): string => (count === 1 ? '1 input' : `${count} inputs`);

function failureLines({ run, bytes }: Counterexample, locale: string): string[] {
  const { verdict, reason, input, answer, output, stderr } = run;
  const outputs =
    reason?.kind === 'mismatch'
      ? [
          ...excerptBlock('Expected', 'green', reason.mismatch.expected),
          ...excerptBlock('Your output', 'red', reason.mismatch.actual),
        ]
      : [...previewBlock('One right answer', answer), ...previewBlock('Your output', output)];
  return [
    paint(['bold', 'red'], `${verdict} on an input of ${bytes} bytes`),
    printable(describeReason(reason!, locale)),
    ...previewBlock('Input', input),
    ...outputs,
    ...previewBlock('Standard error', stderr),
  ];
}

/** A bar for each size, on a logarithmic scale. */
function timeLines(timings: Timing[]): string[] {
  if (timings.length < 2) return [];
  const measure = sizeMeasureOf(timings);
  const mostMs = Math.max(1, ...timings.flatMap(({ timeMs, referenceMs }) => [timeMs, referenceMs]));
  const widthOf = (ms: number): number => Math.round((BAR_WIDTH * Math.log1p(ms)) / Math.log1p(mostMs));
  const row = (...cells: (string | number)[]): string =>
    cells.map((cell) => String(cell).padStart(11)).join('');
  const rows = timings
    .toSorted((a, b) => a[measure] - b[measure])
    .map(({ timeMs, referenceMs, isOverLimit, ...timing }) => {
      const bar = paint('green', '░'.repeat(widthOf(Math.min(timeMs, referenceMs))));
      const excess = paint('red', '█'.repeat(Math.max(0, widthOf(timeMs) - widthOf(referenceMs))));
      const own = isOverLimit ? 'too long' : `${Math.ceil(timeMs)} ms`;
      return `${row(timing[measure], `${Math.ceil(referenceMs)} ms`, own)}  ${bar}${excess}`;
    });
  return ['', paint('bold', row(measure === 'bytes' ? 'Bytes' : 'Size', 'Reference', 'Yours')), ...rows];
}

export function searchText(
  { counterexample, isOnlySlow, tried, timings }: SearchResult,
  isAboutTime: boolean,
  locale: string,
): string {
  let lines = [paint('bold', 'No failing input was found.')];
  if (counterexample) {
    const slow = `No wrong answer, but too slow on an input of ${counterexample.bytes} bytes.`;
    lines = isOnlySlow ? [paint(['bold', 'yellow'], slow)] : failureLines(counterexample, locale);
  }
  return [
    ...lines,
    ...(isAboutTime ? timeLines(timings) : []),
    '',
    paint('dim', `Tried ${inputs(tried)}.`),
  ].join('\n');
}

/** `savedPaths` has the file that each survivor's input was written to, if any. */
export function strengthText(
  { total, caught, leftOut, survivors }: Strength,
  savedPaths: (string | undefined)[],
): string {
  const exposed = survivors.filter(({ counterexample }) => counterexample).length;
  const share = Math.floor((100 * caught) / (total || 1));
  const summary = `The tests catch ${caught} of ${total} variants (${share}%). Missed, with a test to add: ${exposed}.`;
  const blocks = survivors.flatMap(({ line, kind, before, after, tried, counterexample }, index) => {
    const input = counterexample && JSON.stringify(counterexample.input.text.slice(0, MAX_SHOWN_INPUT));
    const more =
      counterexample && counterexample.bytes > MAX_SHOWN_INPUT ? `… (${counterexample.bytes} bytes)` : '';
    return [
      paint('bold', `Line ${line}, ${kind}`),
      paint('red', `  - ${printable(before)}`),
      paint('green', `  + ${printable(after)}`),
      counterexample
        ? `  ${counterexample.run.verdict} on ${input}${more}`
        : paint('dim', `  No difference found in ${inputs(tried)}.`),
      ...(savedPaths[index] ? [`  Saved as ${savedPaths[index]}`] : []),
      '',
    ];
  });
  const sample = leftOut > 0 ? [`These are an even sample, which leaves out ${leftOut}.`] : [];
  return [...blocks, paint(['bold', exposed > 0 ? 'red' : 'green'], summary), ...sample].join('\n');
}

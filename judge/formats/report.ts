import { listArguments } from '../problem/arguments.ts';
import type { ProblemPackage } from '../problem/model.ts';
import {
  type Note,
  NOTE_KINDS,
  type NoteKind,
  Notes,
  type NoteSection,
  type PackageFormat,
} from './notes.ts';

export interface ImportReport {
  format: PackageFormat;
  /** In the order of `NOTE_KINDS`. */
  notes: (Note & { section: NoteSection })[];
}

/** The reader's notes, with what the problem itself shows to have been taken. Loose tests have no report. */
export function reportOf(problem: ProblemPackage): ImportReport | undefined {
  if (!problem.origin) return undefined;
  const { rules, tools, knownSolutions, raisedFromMemoryMib } = problem;
  const { limits, comparison, groups = [] } = rules;
  const notes = new Notes();
  const add = (kind: NoteKind, subjects: string[]): void =>
    subjects.forEach((subject) => notes.add(kind, subject));
  for (const { kind, subject, detail } of problem.origin.notes) notes.add(kind, subject, detail);
  const has = (...kinds: NoteKind[]): boolean => notes.all.some(({ kind }) => kinds.includes(kind));

  add('image', Object.keys(problem.images));
  add('tests', [String(problem.packagedTests.length + problem.generatorRuns.length)]);
  add(
    'subtask',
    groups.map(({ name, points }) => `${name} (${points})`),
  );
  if (!has('time-derived', 'time-defaulted')) add('time-limit', [String(limits.timeLimitMs)]);
  if (raisedFromMemoryMib !== undefined)
    add('memory-raised', [`${raisedFromMemoryMib} → ${limits.memoryLimitMib}`]);
  if (!has('memory-defaulted', 'memory-raised')) add('memory-limit', [String(limits.memoryLimitMib)]);
  const last = ('checker' in comparison && comparison.afterwards) || comparison;
  if (last.mode === 'testlib') add('built-in', [`Polygon ${last.standard}`]);
  if (last.mode === 'kattis') add('built-in', [['Kattis', ...listArguments(last)].join(' ')]);
  for (const { path, source, verdict } of knownSolutions)
    add(
      verdict === 'AC' && source.text === tools.reference?.text && !has('reference')
        ? 'reference'
        : 'solution',
      [path.replace(/^submissions\//, '')],
    );

  return {
    format: problem.origin.format,
    notes: Object.entries(NOTE_KINDS).flatMap(([section, kinds]) =>
      kinds.flatMap((kind) =>
        notes.all
          .filter((note) => note.kind === kind)
          .map((note) => ({ section: section as NoteSection, ...note })),
      ),
    ),
  };
}

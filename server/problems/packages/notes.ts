import type { ExportNoteKind, ImportReport, Note } from '../../../judge/index.ts';
import type { Phrase, Translator } from '../../platform/index.ts';

/** A terminal shows no more of one kind, and `--json` shows all. */
const MAX_PRINTED = 12;

export interface NoteGroup<Kind> {
  kind: Kind;
  /** Each subject once, with all that was noted about it. */
  items: { subject: string; details: string[] }[];
}

export function groupNotes<Kind>(notes: Note<Kind>[]): NoteGroup<Kind>[] {
  const groups = new Map<Kind, Map<string, string[]>>();
  for (const { kind, subject, detail } of notes) {
    const subjects = groups.get(kind) ?? new Map<string, string[]>();
    groups.set(kind, subjects.set(subject, [...(subjects.get(subject) ?? []), detail].filter(Boolean)));
  }
  return Array.from(groups, ([kind, subjects]) => ({
    kind,
    items: Array.from(subjects, ([subject, details]) => ({ subject, details })),
  }));
}

function linesOf(notes: Note<string>[], prefix: string, { say }: Translator): string[] {
  return groupNotes(notes).map(({ kind, items }) => {
    const spelled = items.map(({ subject, details }) =>
      details.length > 0 ? `${subject} (${details.join(', ')})` : subject,
    );
    const more = items.length > MAX_PRINTED ? [`… (${items.length})`] : [];
    return `${say([`${prefix}.${kind}`] as Phrase)}: ${[...spelled.slice(0, MAX_PRINTED), ...more].join(', ')}`;
  });
}

export function describeNotes(notes: ImportReport['notes'], translator: Translator): string[] {
  return linesOf(notes, 'noted', translator);
}

export function describeReport({ format, notes }: ImportReport, translator: Translator): string {
  const sections = [...new Set(notes.map(({ section }) => section))].map((name) => {
    const lines = describeNotes(
      notes.filter(({ section }) => section === name),
      translator,
    );
    return [translator.t(`report.${name}`), ...lines.map((line) => `  ${line}`)].join('\n');
  });
  return [translator.t(`format.${format}`), ...sections].join('\n');
}

export function describeExportNotes(notes: Note<ExportNoteKind>[], translator: Translator): string[] {
  return linesOf(notes, 'export', translator);
}

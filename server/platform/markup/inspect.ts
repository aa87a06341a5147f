import type { ProblemFinding, Translations } from '../../../judge/index.ts';
import type { MarkdownRenderer, MarkupFault } from './markdown.ts';

const MAX_SUBJECT_LENGTH = 80;

export interface ProblemTexts {
  statements: Translations;
  editorials: Translations;
  imageNames: string[];
}

function shortened(text: string): string {
  const letters = Array.from(text.replace(/\s+/g, ' '));
  return letters.slice(0, MAX_SUBJECT_LENGTH).join('') + (letters.length > MAX_SUBJECT_LENGTH ? '…' : '');
}

/** What a reader would not see as it was meant. Each finding's detail lists the languages that have it. */
export function inspectMarkup(
  markdown: MarkdownRenderer,
  { statements, editorials, imageNames }: ProblemTexts,
  imageFolder: string,
): ProblemFinding[] {
  const found = new Map<string, MarkupFault & { languages: Set<string> }>();
  for (const [language, text] of [statements, editorials].flatMap((texts) => Object.entries(texts))) {
    const { ownFiles, faults } = markdown.render(text, imageFolder);
    const missing = ownFiles
      .filter((name) => !imageNames.includes(name))
      .map((subject): MarkupFault => ({ kind: 'missing-picture', subject }));
    for (const fault of [...missing, ...faults]) {
      const key = `${fault.kind} ${fault.subject}`;
      found.set(key, { ...fault, languages: (found.get(key)?.languages ?? new Set<string>()).add(language) });
    }
  }
  // The rest can still be read, as they were typed.
  return Array.from(found.values(), ({ kind, subject, languages }) => ({
    severity: kind === 'missing-picture' ? 'error' : 'warning',
    kind,
    subject: shortened(subject),
    detail: [...languages].join(', '),
  }));
}

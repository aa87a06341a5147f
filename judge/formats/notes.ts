export type PackageFormat = 'hakam' | 'icpc' | 'icpc-legacy' | 'domjudge' | 'polygon' | 'cms' | 'dmoj';

/** What can be said about an import, under the section in which it is said. */
export const NOTE_KINDS = {
  taken: [
    'statement',
    'editorial',
    'image',
    'tests',
    'subtask',
    'time-limit',
    'memory-limit',
    'checker',
    'interactor',
    'grader',
    'included',
    'validator',
    'reference',
    'solution',
  ],
  converted: [
    'markdown',
    'pdf',
    'built-in',
    'time-derived',
    'time-defaulted',
    'memory-defaulted',
    'memory-raised',
    'normalised',
    'joined-groups',
    'shared-points',
    'disputed-scoring',
    'standard-streams',
    'shown-dialogue',
    'build-script',
  ],
  skipped: [
    'invalid-name',
    'unused-file',
    'unused-setting',
    'other-language',
    'no-reference',
    'shown-example',
  ],
  unsupported: ['markup', 'omission'],
} as const;

export type NoteSection = keyof typeof NOTE_KINDS;
export type NoteKind = (typeof NOTE_KINDS)[NoteSection][number];

export interface Note<Kind = NoteKind> {
  kind: Kind;
  /** A file, or a value. */
  subject: string;
  /** A key, a value or some markup. May be empty. */
  detail: string;
}

const MAX_DETAIL_LENGTH = 120;

/** What a reader has to say about a package. */
export class Notes {
  readonly #notes = new Map<string, Note>();

  get all(): Note[] {
    return [...this.#notes.values()];
  }

  get omissions(): Pick<Note, 'subject' | 'detail'>[] | undefined {
    const omitted = this.all.filter(({ kind }) => kind === 'omission');
    return omitted.length > 0 ? omitted.map(({ subject, detail }) => ({ subject, detail })) : undefined;
  }

  add(kind: NoteKind, subject: string, words = ''): void {
    const detail =
      words.length > MAX_DETAIL_LENGTH
        ? `${words.slice(0, MAX_DETAIL_LENGTH).replace(/\p{Cs}$/u, '')}…`
        : words;
    this.#notes.set([kind, subject, detail].join('\0'), { kind, subject, detail });
  }
}

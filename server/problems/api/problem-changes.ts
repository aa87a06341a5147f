// The editors take a page's form. A change through the API is that form, as it stands, with some fields retyped.
import { z } from 'zod';
import {
  asRefusal,
  type Fields,
  LOCALES,
  noted,
  Refusal,
  subtaskShape,
  type User,
} from '../../platform/index.ts';
import { tagField } from '../authoring/settings/settings-editor.ts';
import { KNOWN_TAGS } from '../catalog/tags.ts';
import type { ProblemServices } from '../wiring.ts';

const texts = noted('texts', z.partialRecord(z.enum(LOCALES), z.string()));
/** A form's list is separated by commas. */
const list = z.array(z.string().regex(/^[^,]*$/));

export const changesShape = z
  .strictObject({
    names: texts,
    statements: texts,
    editorials: texts,
    originalLanguage: z.enum(LOCALES),
    timeLimitMs: z.int(),
    memoryLimitMib: z.int(),
    outputLimitMib: z.int(),
    comparison: noted(
      'comparison',
      z.enum(['lines', 'exact', 'tokens', 'floats', 'kattis', 'testlib', 'checker', 'interactor']),
    ),
    absoluteTolerance: z.number(),
    relativeTolerance: z.number(),
    feedback: z.enum(['first-failure', 'examples']),
    difficulty: z.int().min(1).max(5).nullable(),
    isGolf: z.boolean(),
    tags: list,
    authors: list,
    subtasks: z.array(z.strictObject({ ...subtaskShape.shape, name: z.string().trim().min(1) })).max(1000),
  })
  .partial();

type Changes = z.output<typeof changesShape>;
type Value = string | number | boolean | null | undefined | string[];

/** Leaves out what was not given. A checkbox that is off is blank. */
export function asFields(values: Record<string, Value>, name = (key: string) => key): Fields {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    given.map(([key, value]) => [
      name(key),
      value === null || value === false ? '' : [value].flat().join(', '),
    ]),
  );
}

/** `fieldOf` turns the name of a refused form field into the request's. */
function renaming(fieldOf: (formField: string) => string, save: () => void): void {
  try {
    save();
  } catch (error) {
    const { kind, phrase, details } = asRefusal(error);
    throw new Refusal(kind, phrase, { ...details, field: details.field && fieldOf(details.field) });
  }
}

/** All of the changes, or none. */
export function changeProblem(services: ProblemServices, actor: User, slug: string, changes: Changes): void {
  const { database, textEditor, settingsEditor, subtaskEditor } = services;
  const { names, statements, editorials, originalLanguage, subtasks, isGolf, tags, ...settings } = changes;

  function saveText(kind: 'statement' | 'editorial', given: Changes['names'], others?: Fields): void {
    const form = {
      ...textEditor.read(actor, slug, kind),
      ...asFields({ ...given }, (code) => `text-${code}`),
    };
    renaming(
      (field) => field.replace('text-', `${kind}s.`).replace('name-', 'names.'),
      () => textEditor.save(actor, slug, kind, { ...form, ...others }),
    );
  }

  database.transaction(() => {
    if (names || statements || originalLanguage) {
      const heading = {
        ...asFields({ ...names }, (code) => `name-${code}`),
        ...asFields({ original: originalLanguage }),
      };
      saveText('statement', statements, heading);
    }
    if (editorials) saveText('editorial', editorials);
    settingsEditor.save(actor, slug, {
      ...settingsEditor.read(actor, slug),
      ...(tags && Object.fromEntries(KNOWN_TAGS.map((tag) => [tagField(tag), '']))),
      ...asFields({ ...settings, golf: isGolf, otherTags: tags }),
    });
    if (!subtasks) return;
    const rows = subtasks.map((row, index) =>
      asFields({ ...row, former: row.name }, (key) => `${key}-${index}`),
    );
    const form: Fields = Object.assign({ seen: subtaskEditor.read(actor, slug).seen }, ...rows);
    renaming(
      (field) => field.replace(/^(\w+)-(\d+)$/, 'subtasks.$2.$1'),
      () => subtaskEditor.save(actor, slug, form),
    );
  });
}

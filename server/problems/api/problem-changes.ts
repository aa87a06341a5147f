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
import type { Edit } from '../authoring/problem-editor.ts';
import { settingsEdit, tagField } from '../authoring/settings/settings-editor.ts';
import { subtasksEdit } from '../authoring/settings/subtask-editor.ts';
import { type ProseKind, textEdit } from '../authoring/texts/text-editor.ts';
import { KNOWN_TAGS } from '../catalog/tags.ts';
import { languageFields, languageRulesShape } from '../catalog/language-fields.ts';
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
    ...languageRulesShape.shape,
    absoluteTolerance: z.number(),
    relativeTolerance: z.number(),
    feedback: z.enum(['first-failure', 'examples']),
    difficulty: z.int().min(1).max(5).nullable(),
    isGolf: z.boolean(),
    tags: list,
    authors: list,
    subtasks: z.array(z.strictObject({ ...subtaskShape.shape, name: z.string().trim().min(1) })).max(1000),
    replacesGrading: noted('replacesGrading', z.boolean()),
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
function renaming(edit: Edit, fieldOf: (formField: string) => string): Edit {
  return {
    ...edit,
    apply(content, problem) {
      try {
        return edit.apply(content, problem);
      } catch (error) {
        const { kind, phrase, details } = asRefusal(error);
        throw new Refusal(kind, phrase, { ...details, field: details.field && fieldOf(details.field) });
      }
    },
  };
}

/** All of the changes as one version, or none. */
export async function changeProblem(
  services: ProblemServices,
  actor: User,
  slug: string,
  changes: Changes,
): Promise<void> {
  const { problemEditor, textEditor, settingsEditor, subtaskEditor } = services;
  const {
    names,
    statements,
    editorials,
    originalLanguage,
    subtasks,
    replacesGrading,
    isGolf,
    tags,
    languages,
    timeFactors,
    ...settings
  } = changes;

  function editText(kind: ProseKind, given: Changes['names'], others?: Fields): Edit {
    const form = {
      ...textEditor.read(actor, slug, kind),
      ...asFields({ ...given }, (code) => `text-${code}`),
      ...others,
    };
    return renaming(textEdit(kind, form), (field) =>
      field.replace('text-', `${kind}s.`).replace('name-', 'names.'),
    );
  }

  const { rules } = problemEditor.content(actor, slug);
  const edits = [
    editText('statement', statements, {
      ...asFields({ ...names }, (code) => `name-${code}`),
      ...asFields({ original: originalLanguage }),
    }),
    editText('editorial', editorials),
    settingsEdit({
      ...settingsEditor.read(actor, slug),
      ...(tags && Object.fromEntries(KNOWN_TAGS.map((tag) => [tagField(tag), '']))),
      ...languageFields({
        languages: languages ?? rules.languages,
        timeFactors: timeFactors ?? rules.timeFactors,
      }),
      ...asFields({ ...settings, golf: isGolf, otherTags: tags }),
    }),
  ];
  if (subtasks) {
    const rows = subtasks.map((row, index) =>
      asFields({ ...row, former: row.name }, (key) => `${key}-${index}`),
    );
    const form: Fields = Object.assign(
      { seen: subtaskEditor.read(actor, slug).seen },
      asFields({ replace: replacesGrading }),
      ...rows,
    );
    edits.push(
      renaming(subtasksEdit(form), (field) =>
        field.replace(/^(\w+)-(\d+)$/, 'subtasks.$2.$1').replace(/^replace$/, 'replacesGrading'),
      ),
    );
  }
  await problemEditor.change(actor, slug, ...edits);
}

import { isDeepStrictEqual } from 'node:util';
import {
  type Comparison,
  type Limits,
  MAX_MEMORY_LIMIT_MIB,
  MAX_OUTPUT_LIMIT_MIB,
  MAX_TIME_LIMIT_MS,
  MIN_MEMORY_LIMIT_MIB,
  parseValidatorFlags,
  STANDARD_CHECKER_NAMES,
} from '../../../../judge/index.ts';
import {
  type Fields,
  mergeEdit,
  readChoice,
  readDecimal,
  readInteger,
  readList,
  Refusal,
  type User,
  withStamps,
} from '../../../platform/index.ts';
import type { ProblemContent } from '../../catalog/content.ts';
import { KNOWN_TAGS, tagsOf } from '../../catalog/tags.ts';
import { languageFields, readLanguageFields } from '../../catalog/language-fields.ts';
import type { Uses } from '../../wiring.ts';
import type { Edit } from '../problem-editor.ts';

const BUILT_IN_MODES = ['lines', 'exact', 'tokens', 'floats', 'kattis', 'testlib'] as const;
const MAX_TOLERANCE = 1_000_000;

export const tagField = (tag: string): string => `tag-${tag.replaceAll(' ', '-')}`;
const asCheckbox = (isOn: boolean): string => (isOn ? 'on' : '');

/** A checker or an interactor is chosen by writing one, and given up by deleting it. */
export function modesAfter(comparison: Comparison): Comparison['mode'][] {
  return 'checker' in comparison ? [comparison.mode] : [...BUILT_IN_MODES];
}

function readLimits(fields: Fields): Limits {
  return {
    timeLimitMs: readInteger(fields, 'timeLimitMs', 1, MAX_TIME_LIMIT_MS),
    memoryLimitMib: readInteger(fields, 'memoryLimitMib', MIN_MEMORY_LIMIT_MIB, MAX_MEMORY_LIMIT_MIB),
    outputLimitMib: readInteger(fields, 'outputLimitMib', 1, MAX_OUTPUT_LIMIT_MIB),
  };
}

function readValidatorFlags(fields: Fields, current: Comparison): Comparison {
  const args = fields.flags?.match(/\S+/g) ?? undefined;
  if (!parseValidatorFlags(args ?? []))
    throw new Refusal('invalid', ['setting.flags.unknown'], { field: 'flags' });
  return { ...(current.mode === 'kattis' && current), mode: 'kattis', args };
}

function readComparison(fields: Fields, current: Comparison): Comparison {
  const mode = readChoice(fields, 'comparison', modesAfter(current));
  if (mode === 'checker' || mode === 'interactor') return current;
  if (mode === 'kattis') return readValidatorFlags(fields, current);
  if (mode === 'testlib') {
    if (!fields.standard) throw new Refusal('invalid', ['setting.standard.needed'], { field: 'standard' });
    return { mode, standard: readChoice(fields, 'standard', STANDARD_CHECKER_NAMES) };
  }
  if (mode !== 'floats') return { mode };
  if (!fields.absoluteTolerance?.trim() && !fields.relativeTolerance?.trim()) {
    throw new Refusal('invalid', ['setting.tolerance-needed'], { field: 'absoluteTolerance' });
  }
  return {
    mode,
    absoluteTolerance: readDecimal(fields, 'absoluteTolerance', MAX_TOLERANCE),
    relativeTolerance: readDecimal(fields, 'relativeTolerance', MAX_TOLERANCE),
  };
}

function fieldsOf({ rules, settings }: ProblemContent): Fields {
  const { limits, comparison } = rules;
  const { feedback, difficulty, isGolf, keywords, credit } = settings;
  const floats = comparison.mode === 'floats' ? comparison : undefined;
  const tags = tagsOf(keywords);
  return {
    ...Object.fromEntries(Object.entries(limits).map(([name, value]) => [name, String(value)])),
    ...languageFields(rules),
    comparison: comparison.mode,
    absoluteTolerance: String(floats?.absoluteTolerance ?? ''),
    relativeTolerance: String(floats?.relativeTolerance ?? ''),
    flags: (comparison.mode === 'kattis' && comparison.args?.join(' ')) || '',
    standard: comparison.mode === 'testlib' ? comparison.standard : '',
    waive: '',
    feedback,
    difficulty: String(difficulty ?? ''),
    golf: asCheckbox(isGolf),
    ...Object.fromEntries(KNOWN_TAGS.map((tag) => [tagField(tag), asCheckbox(tags.includes(tag))])),
    otherTags: tags.filter((tag) => !KNOWN_TAGS.some((known) => known === tag)).join(', '),
    authors: credit.authors.join(', '),
  };
}

export function settingsEdit(form: Fields): Edit {
  return {
    logged: ['settings'],
    apply(content) {
      const { rules, settings } = content;
      const stored = fieldsOf(content);
      const fields = mergeEdit(stored, form);
      if (isDeepStrictEqual(fields, stored)) return {};
      const keywords = tagsOf([
        ...KNOWN_TAGS.filter((tag) => fields[tagField(tag)]),
        ...readList(fields, 'otherTags'),
      ]);
      const hasSameTags = isDeepStrictEqual(keywords.toSorted(), tagsOf(settings.keywords).toSorted());
      const authors =
        fields.authors === stored.authors ? settings.credit.authors : readList(fields, 'authors');
      return {
        rules: {
          ...rules,
          ...readLanguageFields(fields),
          limits: readLimits(fields),
          comparison: readComparison(fields, rules.comparison),
          omissions: fields.waive ? undefined : rules.omissions,
        },
        settings: {
          ...settings,
          feedback: readChoice(fields, 'feedback', ['first-failure', 'examples']),
          difficulty: fields.difficulty ? readInteger(fields, 'difficulty', 1, 5) : null,
          isGolf: Boolean(fields.golf),
          keywords: hasSameTags ? settings.keywords : keywords,
          credit: { ...settings.credit, authors },
        },
      };
    },
  };
}

export class SettingsEditor {
  constructor(private readonly use: Uses<'problemEditor'>) {}

  read(actor: User, slug: string): Fields {
    return withStamps(fieldsOf(this.use.problemEditor.content(actor, slug)));
  }

  async save(actor: User, slug: string, form: Fields): Promise<void> {
    await this.use.problemEditor.change(actor, slug, settingsEdit(form));
  }
}

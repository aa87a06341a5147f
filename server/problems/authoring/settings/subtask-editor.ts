import {
  AGGREGATIONS,
  findMisplacedGroup,
  MAX_GROUP_POINTS,
  type TestGroup,
} from '../../../../judge/index.ts';
import {
  EditClash,
  type Fields,
  readChoice,
  readDecimal,
  readList,
  Refusal,
  stampOf,
  type User,
} from '../../../platform/index.ts';
import type { Uses } from '../../wiring.ts';
import type { Edit } from '../problem-editor.ts';
import { withPackageScoring } from './package-scoring.ts';

const SPARE_ROWS = 3;
const MAX_NAME_LENGTH = 64;

interface Row {
  index: number;
  group: TestGroup;
  /** Its name before this edit, which its tests still carry. */
  formerName: string;
}

/** The rows that a form holds, and a few blank ones after the last that is filled in. */
export function rowCountOf(fields: Fields): number {
  let count = 0;
  for (let index = 0; `name-${index}` in fields; index++) {
    if (fields[`name-${index}`] || fields[`former-${index}`]) count = index + 1;
  }
  return count + SPARE_ROWS;
}

/** A row with no name is no subtask. */
function readRows(fields: Fields): Row[] {
  return Array.from({ length: rowCountOf(fields) }, (_, index) => index).flatMap((index) => {
    const field = `name-${index}`;
    const name = fields[field]?.trim();
    if (!name) return [];
    if (name.length > MAX_NAME_LENGTH || /[,\p{Cc}]/u.test(name))
      throw new Refusal('invalid', ['subtasks.name-rule'], { field });
    const group = {
      name,
      points: Math.round(readDecimal(fields, `points-${index}`, MAX_GROUP_POINTS) * 100) / 100,
      aggregation: readChoice(fields, `aggregation-${index}`, AGGREGATIONS),
      requires: readList(fields, `requires-${index}`),
    };
    return [{ index, group, formerName: fields[`former-${index}`] ?? '' }];
  });
}

/** Requirements follow a subtask that is renamed. */
function groupsOf(rows: Row[], renamed: Map<string | undefined, string>): TestGroup[] {
  const names = new Set(rows.map(({ group }) => group.name));
  const current = (name: string): string => (names.has(name) ? name : (renamed.get(name) ?? name));
  const groups = rows.map(({ group }) => ({ ...group, requires: group.requires.map(current) }));
  const name = findMisplacedGroup(groups);
  if (name === undefined) return groups;
  const field = `name-${rows.findLast(({ group }) => group.name === name)?.index}`;
  throw new Refusal('invalid', ['subtasks.misplaced', { name }], { field });
}

/** Rows move when one is removed, so the table is saved or refused as a whole. */
export function subtasksEdit(form: Fields): Edit {
  return {
    logged: ['subtasks'],
    apply({ rules, tests }) {
      const rows = readRows(form);
      const renamed = new Map<string | undefined, string>(
        rows.map(({ formerName, group }) => [formerName, group.name]),
      );
      const groups = groupsOf(rows, renamed);
      const seen = stampOf(rules.groups ?? []);
      const formerNames = rows.map(({ formerName }) => formerName);
      const scoring = withPackageScoring(rules, groups, formerNames, Boolean(form.replace));
      if (seen === stampOf(scoring.groups ?? [])) return {};
      if (seen !== form.seen) throw new EditClash({ ...form, seen }, {});
      const keptName = (name?: string): string | undefined =>
        groups.find((group) => group.name === name)?.name;
      return {
        rules: { ...rules, ...scoring },
        tests: tests.map((test) => ({ ...test, group: renamed.get(test.group) ?? keptName(test.group) })),
      };
    },
  };
}

export class SubtaskEditor {
  constructor(private readonly use: Uses<'testSets' | 'problemEditor'>) {}

  list(actor: User, slug: string): (TestGroup & { testCount: number })[] {
    const { rules, tests } = this.use.testSets.content(this.use.problemEditor.open(actor, slug).testSetId);
    return (rules.groups ?? []).map((group) => ({
      ...group,
      testCount: tests.filter((test) => test.group === group.name).length,
    }));
  }

  read(actor: User, slug: string): Fields {
    const { groups = [] } = this.use.testSets.get(this.use.problemEditor.open(actor, slug).testSetId).rules;
    const rows = groups.flatMap(({ name, points, aggregation, requires }, index) =>
      Object.entries({
        name,
        former: name,
        points: String(points),
        aggregation,
        requires: requires.join(', '),
      }).map(([column, value]) => [`${column}-${index}`, value]),
    );
    return { ...Object.fromEntries(rows), seen: stampOf(groups) };
  }

  async save(actor: User, slug: string, form: Fields): Promise<void> {
    await this.use.problemEditor.change(actor, slug, subtasksEdit(form));
  }
}

// The legacy format grades a tree of folders. Subtasks are a flat list, which most such trees amount to.
import { EXAMPLES_GROUP, MAX_GROUP_POINTS, type TestGroup } from '../../problem/model.ts';
import type { IcpcPackage } from './icpc-package.ts';

/** A test belongs to the group with the deepest folder that holds it. */
export interface FolderGroup extends TestGroup {
  folder: string;
}

const SCORE_MODES = ['sum', 'avg', 'min', 'max'];
/** Without one of these, the specification ignores the score of a group with a failed test, and problemtools keeps it. */
const FORGIVING_FLAGS = ['always_accept', 'accept_if_any_accepted'];

function scoreMode(icpc: IcpcPackage, folder: string): string {
  return icpc.inherited(folder).grader_flags?.findLast((flag) => SCORE_MODES.includes(flag)) ?? 'sum';
}

function groupOf(
  icpc: IcpcPackage,
  folder: string,
  points: number,
  aggregation: TestGroup['aggregation'],
): FolderGroup {
  const isInRange = points >= 0 && points <= MAX_GROUP_POINTS;
  if (!isInRange) icpc.omit(folder, `range: 0 ${points}`);
  const name = folder === 'sample' ? 'examples' : folder.replace(/^secret\/(?!sample$)/, '');
  return { name, folder, points: isInRange ? Math.round(points * 100) / 100 : 0, aggregation, requires: [] };
}

function readLeaf(icpc: IcpcPackage, folder: string, count: number): FolderGroup {
  const { on_reject = 'break', grader_flags = [], accept_score, reject_score = 0 } = icpc.inherited(folder);
  const mode = count === 1 ? 'min' : scoreMode(icpc, folder);
  const stopsEarly = on_reject === 'break';
  const hasScores = icpc.is('score');
  const byTests = (accept_score ?? 1) * (mode === 'sum' ? count : 1);
  // Only the range tells how much a checker may give.
  const most = Number(icpc.settings(folder).range?.[1]?.replace(/inf/, 'Infinity'));
  const points =
    hasScores && (most >= 0 || accept_score === undefined) ? (most >= 0 ? most : Infinity) : byTests;
  if (reject_score !== 0) icpc.omit(folder, `reject_score: ${reject_score}`);
  if (mode === 'min') return groupOf(icpc, folder, points, hasScores ? 'min' : 'pass-fail');
  const isForgiving = grader_flags.some((flag) => FORGIVING_FLAGS.includes(flag));
  const isPlain = stopsEarly ? !hasScores && !isForgiving : mode === 'sum' || (mode === 'avg' && !hasScores);
  if (!isPlain && points > 0) icpc.omit(folder, `grader_flags: ${mode}, on_reject: ${on_reject}`);
  const aggregation = stopsEarly ? 'pass-fail' : 'sum';
  if (isPlain && points > 0 && !isForgiving)
    icpc.notes.add('disputed-scoring', `data/${folder}`, aggregation);
  return groupOf(icpc, folder, points, aggregation);
}

/** After `on_reject: break`, each part is judged only if those before it passed. */
function inSequence(parts: FolderGroup[][]): FolderGroup[] {
  return parts.flatMap((groups, index) => {
    const before = parts[index - 1]?.map(({ name }) => name) ?? [];
    return groups.map((group) => ({ ...group, requires: [...before, ...group.requires] }));
  });
}

function flatten(icpc: IcpcPackage, folder: string, testNames: string[]): FolderGroup[] {
  const inside = testNames.filter((name) => name.startsWith(`${folder}/`));
  const paths = inside.map((name) => name.slice(folder.length + 1).split('/'));
  const ownCount = paths.filter(({ length }) => length === 1).length;
  const children = new Set(paths.filter(({ length }) => length > 1).map(([child]) => `${folder}/${child}`));
  const { grading, on_reject = 'break' } = icpc.inherited(folder);
  if (grading === 'custom') icpc.omit(folder, 'grading: custom');
  const parts = [
    ...(ownCount > 0 ? [[readLeaf(icpc, folder, ownCount)]] : []),
    ...[...children].sort().map((child) => flatten(icpc, child, inside)),
  ];
  const [groups, mode] = [parts.flat(), scoreMode(icpc, folder)];
  if (parts.length <= 1) return groups;
  if (mode === 'min' && parts.every(([only, another]) => !another && only!.aggregation === 'pass-fail'))
    return [groupOf(icpc, folder, Math.min(...groups.map(({ points }) => points)), 'pass-fail')];
  if (mode !== 'sum') icpc.omit(folder, `grader_flags: ${mode}`);
  return on_reject === 'break' ? inSequence(parts) : groups;
}

export function readLegacyGroups(icpc: IcpcPackage, testNames: string[]): FolderGroup[] {
  const { grading, grader_flags = [], on_reject = 'break' } = icpc.settings('');
  const ignoresSamples = grader_flags.includes('ignore_sample');
  if (grading === 'custom') icpc.omit('', 'grading: custom');
  if (!ignoresSamples && scoreMode(icpc, '') !== 'sum') icpc.omit('', `grader_flags: ${scoreMode(icpc, '')}`);
  const samples = ignoresSamples ? [] : flatten(icpc, 'sample', testNames).filter(({ points }) => points > 0);
  const first =
    on_reject === 'break' && testNames.some((name) => name.startsWith('sample/')) ? [EXAMPLES_GROUP] : [];
  const secret = flatten(icpc, 'secret', testNames);
  return [...samples, ...secret.map((group) => ({ ...group, requires: [...first, ...group.requires] }))];
}

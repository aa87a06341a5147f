import { bestScoreOf, type Folder, foldersOf, scoreModeOf } from '../../grading.ts';
import {
  EXAMPLES_GROUP,
  type FolderGrading,
  type Grading,
  MAX_GROUP_POINTS,
  type TestGroup,
} from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import type { IcpcPackage } from './icpc-package.ts';
import { programAt, programPaths } from './read-programs.ts';

/** A test belongs to the group whose `home` under `data/` holds it. */
export interface HomedGroup extends TestGroup {
  home: string;
}

export interface Scoring {
  groups: HomedGroup[];
  grading?: Grading;
}

type Tree = Folder<{ name: string; isExample: boolean }>;

/** The one subtask of a problem that has no others, or none whose scores add up. */
export const WHOLE_GROUP = 'secret';
/** Without one of these, the specification ignores the score of a group with a failed test, and problemtools keeps it. */
const FORGIVING_FLAGS = ['always_accept', 'accept_if_any_accepted'];

/** The folders that hold tests at any depth, with `data/` itself as the empty name. */
export function foldersAbove(stems: string[]): string[] {
  const above = (name: string): string[] =>
    name.split('/').map((_, index, names) => names.slice(0, index).join('/'));
  return [...new Set(stems.flatMap(above))];
}

function readFolder(icpc: IcpcPackage, path: string): FolderGrading {
  const settings = { ...icpc.problem.grading, ...icpc.inherited(path) };
  const own = icpc.settings(path);
  const isCustom = settings.grading === 'custom';
  const top = Number(settings.range?.[1]?.replace(/inf/, 'Infinity'));
  // A subtask's own `accept_score` tells more than the range of the whole problem.
  const isBounded =
    path.includes('/') || path === 'sample' ? own.range || own.accept_score === undefined : true;
  return {
    onReject: settings.on_reject ?? 'break',
    // Every folder inherits this flag, and it means something only at the root.
    flags: (settings.grader_flags ?? []).filter(
      (flag) => isCustom || path === '' || flag !== 'ignore_sample',
    ),
    ...(isCustom && { isCustom }),
    acceptScore: settings.accept_score ?? 1,
    rejectScore: settings.reject_score ?? 0,
    ...(Number.isFinite(top) && (isCustom || (icpc.is('score') && isBounded)) && { maxScore: top }),
  };
}

function readGrader(icpc: IcpcPackage): Grading['grader'] {
  const [path, another] = programPaths(icpc, 'graders');
  if (!path) throw new ProblemError('missing-file', 'graders/');
  const grader = programAt(icpc, path);
  if (another) icpc.notes.add('omission', another);
  icpc.notes.add(grader ? 'grader' : 'omission', path, grader ? '' : '≠ C++, Python, JavaScript, TypeScript');
  return grader;
}

const foldersIn = ({ items }: Tree): Tree[] => items.flatMap((item) => ('path' in item ? [item] : []));
const withAllBelow = (folder: Tree): Tree[] => [folder, ...foldersIn(folder).flatMap(withAllBelow)];
const holdsTests = ({ items }: Tree): boolean => items.some(Array.isArray);
const isForgiving = ({ flags }: Tree): boolean => flags.some((flag) => FORGIVING_FLAGS.includes(flag));

/** The aggregation that comes nearest, for lists and for other judges. */
function aggregationOf(folder: Tree, hasScores: boolean): TestGroup['aggregation'] {
  const leaf = withAllBelow(folder).find(holdsTests)!;
  if (scoreModeOf(leaf) !== 'min' && (leaf.onReject === 'continue' || isForgiving(leaf))) return 'sum';
  return hasScores ? (scoreModeOf(leaf) === 'min' ? 'min' : 'sum') : 'pass-fail';
}

function groupOf(icpc: IcpcPackage, folder: Tree, requires: string[]): HomedGroup {
  const { path } = folder;
  const lacksRange = (each: Tree): boolean =>
    holdsTests(each) && each.maxScore === undefined && icpc.inherited(each.path).accept_score === undefined;
  const counted = withAllBelow(folder).filter((each) => !each.path.startsWith('sample'));
  const best =
    icpc.is('score') && !folder.isCustom && counted.some(lacksRange) ? Infinity : bestScoreOf(folder);
  const isInRange = best >= 0 && best <= MAX_GROUP_POINTS;
  if (!isInRange) icpc.omit(path, `range: 0 ${best}`);
  return {
    name: path === 'sample' ? 'examples' : path.replace(/^secret\/(?!(sample|examples)$)/, '') || WHOLE_GROUP,
    // Examples stay outside the subtasks, even where they earn points.
    home: path === 'sample' ? '' : path || 'secret',
    folder: path,
    points: isInRange ? Math.round(best * 100) / 100 : 0,
    aggregation: aggregationOf(folder, icpc.is('score')),
    requires,
  };
}

/**
 * The folders whose scores add up to the root's. Standings take each subtask's best over all submissions, which
 * is right for no others.
 */
function addendsOf(root: Tree): Tree[] {
  const addsUp = (folder: Tree, parts: Tree[]): boolean =>
    !folder.isCustom &&
    (parts.length === 1 || scoreModeOf(folder) === 'sum') &&
    parts.reduce((sum, part) => sum + bestScoreOf(part), 0) <= bestScoreOf(folder) + 1e-6 &&
    parts.flatMap(withAllBelow).every(({ acceptScore, rejectScore }) => acceptScore >= 0 && rejectScore >= 0);
  const tops = foldersIn(root).filter(
    ({ path }) => path !== 'sample' || !root.flags.includes('ignore_sample'),
  );
  if (!addsUp(root, tops)) return [root];
  return tops.flatMap((top) => {
    if (top.path === 'sample') return bestScoreOf(top) > 0 ? [top] : [];
    return !holdsTests(top) && addsUp(top, foldersIn(top)) ? foldersIn(top) : [top];
  });
}

/** The usual shape of an olympiad's problem needs no tree: it is a list of subtasks that are all or nothing. */
function isPlainList(icpc: IcpcPackage, folders: Map<string, Tree>, addends: Tree[]): boolean {
  const isAllOrNothing = (folder: Tree): boolean =>
    folder.path.startsWith('secret/') &&
    foldersIn(folder).length === 0 &&
    scoreModeOf(folder) === 'min' &&
    !isForgiving(folder);
  const [root, secret] = [folders.get('')!, folders.get('secret')];
  return (
    !icpc.is('score') &&
    [...folders.values()].every(({ isCustom, rejectScore }) => !isCustom && rejectScore === 0) &&
    root.onReject === 'continue' &&
    secret?.onReject === 'continue' &&
    addends.every(isAllOrNothing)
  );
}

function noteDisputes({ notes }: IcpcPackage, addends: Tree[]): void {
  for (const folder of addends.flatMap(withAllBelow).filter(holdsTests)) {
    const isAgreed = folder.isCustom || isForgiving(folder) || scoreModeOf(folder) === 'min';
    if (!isAgreed && folder.items.flat().length > 1 && bestScoreOf(folder) > 0)
      notes.add('disputed-scoring', `data/${folder.path}`, folder.onReject === 'break' ? 'pass-fail' : 'sum');
  }
}

export function readLegacyScoring(icpc: IcpcPackage, stems: string[]): Scoring {
  const paths = foldersAbove(stems);
  const grading: Grading = {
    folders: Object.fromEntries(paths.map((path) => [path, readFolder(icpc, path)])),
  };
  if (Object.values(grading.folders).some(({ isCustom }) => isCustom)) grading.grader = readGrader(icpc);
  const folders = foldersOf(
    grading,
    stems.map((name) => ({ name, isExample: name.startsWith('sample/') })),
  );
  const [root, secret] = [folders.get('')!, folders.get('secret')];
  const addends = addendsOf(root);
  noteDisputes(icpc, addends);
  const inner = secret ? foldersIn(secret) : [];
  if (inner.length > 0 && !addends.includes(inner[0]!)) icpc.notes.add('joined-groups', 'data/secret');

  const groups: HomedGroup[] = [];
  const first = root.onReject === 'break' && folders.has('sample') ? [EXAMPLES_GROUP] : [];
  for (const folder of addends) {
    const waitsForLast = secret?.onReject === 'break' && inner.indexOf(folder) > 0;
    const requires =
      folder.path === 'sample' ? [] : [...first, ...(waitsForLast ? [groups.at(-1)!.name] : [])];
    groups.push(groupOf(icpc, folder, requires));
  }
  if (groups.length === 0) return { groups };
  if (!isPlainList(icpc, folders, addends)) return { groups, grading };
  return { groups: groups.map((group) => ({ ...group, folder: undefined })) };
}

import type { TestGroup } from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { findMisplacedGroup, FULL_SCORE } from '../../scoring.ts';
import type { IcpcPackage } from './icpc-package.ts';
import { type FolderGroup, readLegacyGroups } from './legacy-groups.ts';

const LEGACY_KEYS = ['on_reject', 'grading', 'grader_flags', 'accept_score', 'reject_score', 'range'];
const SCORING_KEYS = ['max_score', 'score_aggregation', 'scoring'];
/** The one group of a scoring problem that declares none. */
const WHOLE_GROUP = 'secret';

function readGroup(
  icpc: IcpcPackage,
  folder: string,
  name: string,
): Partial<TestGroup> & Pick<FolderGroup, 'name' | 'folder' | 'requires'> {
  const { scoring = {}, ...settings } = icpc.settings(folder);
  const points = settings.max_score ?? scoring.score;
  if (points === 'unbounded') icpc.omit(folder, 'max_score: unbounded');
  return {
    name,
    folder,
    points: points === 'unbounded' ? 0 : points,
    aggregation: settings.score_aggregation ?? scoring.aggregation,
    requires: (settings.require_pass ?? scoring.require_pass ?? []).map((required) =>
      required.replace(/^secret\//, ''),
    ),
  };
}

function readCurrentGroups(icpc: IcpcPackage): FolderGroup[] {
  const { folder } = icpc;
  const { points = FULL_SCORE, aggregation = 'sum', ...whole } = readGroup(icpc, 'secret', WHOLE_GROUP);
  const groups = folder
    .children('data/secret')
    .map((path) => path.slice('data/'.length))
    .filter((name) => icpc.settingsPath(name)?.startsWith(`data/${name}/`))
    .sort()
    .map((name): FolderGroup => {
      const group = readGroup(icpc, name, name.slice('secret/'.length));
      if (group.points === undefined && icpc.isOwn)
        throw new ProblemError('invalid-setting', icpc.settingsPath(name)!, 'max_score is missing');
      if (group.points === undefined) icpc.omit(name, 'max_score: unbounded');
      const requires = [...new Set([...whole.requires, ...group.requires])];
      return { ...group, points: group.points ?? 0, aggregation: group.aggregation ?? 'pass-fail', requires };
    });
  if (groups.length === 0) return [{ ...whole, points, aggregation }];
  if (aggregation !== 'sum') icpc.omit('secret', `score_aggregation: ${aggregation}`);
  return groups;
}

/** The folders that hold tests at any depth, with `data/` itself as the empty name. */
function foldersOf(testNames: string[]): string[] {
  const above = (name: string): string[] =>
    name.split('/').map((_, index, names) => names.slice(0, index).join('/'));
  return [...new Set(testNames.flatMap(above))];
}

/** Whatever version a package declares, its keys tell how it means to be scored. */
function readScoring(icpc: IcpcPackage, testNames: string[]): FolderGroup[] {
  const folders = foldersOf(testNames);
  const keysIn = (name: string, wanted: string[]): string[] =>
    Object.keys(icpc.settings(name)).filter((key) => wanted.includes(key));
  const hasAny = (wanted: string[]): boolean => folders.some((name) => keysIn(name, wanted).length > 0);
  const isLegacy = !hasAny(SCORING_KEYS) && (icpc.isLegacy || hasAny(LEGACY_KEYS));
  for (const name of folders) {
    // The current format scores `secret` and the folders directly in it, and nothing else.
    const isScored = !isLegacy && /^secret(\/[^/]+)?$/.test(name);
    const isWorthless = name === 'sample' && readGroup(icpc, name, name).points === 0;
    const stray = keysIn(name, isScored || isWorthless ? [] : [...SCORING_KEYS, 'require_pass']);
    if (!isLegacy && name.startsWith('secret'))
      stray.push(...keysIn(name, ['accept_score', 'reject_score', 'grading']));
    if (stray.length > 0) icpc.omit(name, stray.join(', '));
  }
  return isLegacy ? readLegacyGroups(icpc, testNames) : readCurrentGroups(icpc);
}

export function readGroups(icpc: IcpcPackage, testNames: string[]): FolderGroup[] {
  const stated = icpc.hakam.subtasks?.map((group) => ({ ...group, folder: `secret/${group.folder}` }));
  if (!stated && !icpc.is('scoring')) return [];
  const groups = stated ?? readScoring(icpc, testNames);
  const misplaced = findMisplacedGroup(groups);
  if (misplaced === undefined) return groups;
  throw new ProblemError(
    'invalid-setting',
    `data/secret/${misplaced}`,
    'require_pass must name earlier groups',
  );
}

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

/** Whatever version a package declares, its keys tell how it means to be scored. */
function scoresAsLegacy(icpc: IcpcPackage, testNames: string[]): boolean {
  const folders = new Set(
    testNames.flatMap((name) => name.split('/').map((_, index, names) => names.slice(0, index).join('/'))),
  );
  const keys = [...folders].flatMap((name) => Object.keys(icpc.settings(name)));
  const hasAny = (wanted: string[]): boolean => keys.some((key) => wanted.includes(key));
  return !hasAny(SCORING_KEYS) && (icpc.isLegacy || hasAny(LEGACY_KEYS));
}

export function readGroups(icpc: IcpcPackage, testNames: string[]): FolderGroup[] {
  const stated = icpc.hakam.subtasks?.map((group) => ({ ...group, folder: `secret/${group.folder}` }));
  if (!stated && !icpc.is('scoring')) return [];
  const groups =
    stated ?? (scoresAsLegacy(icpc, testNames) ? readLegacyGroups(icpc, testNames) : readCurrentGroups(icpc));
  const misplaced = findMisplacedGroup(groups);
  if (misplaced === undefined) return groups;
  throw new ProblemError(
    'invalid-setting',
    `data/secret/${misplaced}`,
    'require_pass must name earlier groups',
  );
}

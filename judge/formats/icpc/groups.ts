import { EXAMPLES_GROUP, type FolderGrading, type TestGroup } from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { findMisplacedGroup, FULL_SCORE } from '../../scoring.ts';
import { invalidSetting } from './hakam-yaml.ts';
import type { IcpcPackage } from './icpc-package.ts';
import {
  foldersAbove,
  type HomedGroup,
  readLegacyScoring,
  type Scoring,
  WHOLE_GROUP,
} from './legacy-groups.ts';
import { namedProgram } from './read-programs.ts';

const LEGACY_KEYS = ['on_reject', 'grading', 'grader_flags', 'accept_score', 'reject_score', 'range'];
const SCORING_KEYS = ['max_score', 'score_aggregation', 'scoring'];

function readGroup(
  icpc: IcpcPackage,
  folder: string,
  name: string,
): Partial<TestGroup> & Pick<HomedGroup, 'name' | 'home' | 'requires'> {
  const { scoring = {}, ...settings } = icpc.settings(folder);
  const points = settings.max_score ?? scoring.score;
  if (points === 'unbounded') icpc.omit(folder, 'max_score: unbounded');
  return {
    name,
    home: folder,
    points: points === 'unbounded' ? 0 : points,
    aggregation: settings.score_aggregation ?? scoring.aggregation,
    requires: (settings.require_pass ?? scoring.require_pass ?? []).map((required) =>
      required.replace(/^secret\//, ''),
    ),
  };
}

/** Where the worst group decides, the groups become folders of one subtask. */
function worstOf(whole: HomedGroup, groups: HomedGroup[], stems: string[]): Scoring {
  const folderOf = (
    mode: string,
    acceptScore: number,
    onReject: FolderGrading['onReject'],
  ): FolderGrading => ({
    onReject,
    flags: [mode],
    acceptScore,
    rejectScore: 0,
  });
  const folders = groups.map(({ home, points, aggregation }) => {
    const count = stems.filter((stem) => stem.startsWith(`${home}/`)).length;
    if (aggregation === 'sum') return [home, folderOf('sum', points / count, 'continue')];
    return [home, folderOf('min', points, 'break')];
  });
  // Any other requirement that fails has made the score 0 already.
  const needsSamples = groups.some(({ requires }) => requires.includes(EXAMPLES_GROUP));
  const points = Math.min(...groups.map((group) => group.points));
  return {
    groups: [{ ...whole, folder: 'secret', points, requires: needsSamples ? [EXAMPLES_GROUP] : [] }],
    grading: {
      folders: {
        '': folderOf('ignore_sample', 0, needsSamples ? 'break' : 'continue'),
        secret: folderOf('min', points, 'continue'),
        ...Object.fromEntries(folders),
      },
    },
  };
}

function readCurrentScoring(icpc: IcpcPackage, stems: string[]): Scoring {
  const { folder } = icpc;
  const { points = FULL_SCORE, aggregation = 'sum', ...whole } = readGroup(icpc, 'secret', WHOLE_GROUP);
  const groups = folder
    .children('data/secret')
    .map((path) => path.slice('data/'.length))
    .filter((name) => icpc.settingsPath(name)?.startsWith(`data/${name}/`))
    .sort()
    .map((name): HomedGroup => {
      const group = readGroup(icpc, name, name.slice('secret/'.length));
      if (group.points === undefined && icpc.isOwn)
        throw new ProblemError('invalid-setting', icpc.settingsPath(name)!, 'max_score is missing');
      if (group.points === undefined) icpc.omit(name, 'max_score: unbounded');
      const requires = [...new Set([...whole.requires, ...group.requires])];
      return { ...group, points: group.points ?? 0, aggregation: group.aggregation ?? 'pass-fail', requires };
    });
  if (groups.length > 0 && aggregation === 'sum') return { groups };
  if (groups.length > 0) icpc.notes.add('joined-groups', 'data/secret');
  if (groups.length > 0 && aggregation === 'min')
    return worstOf({ ...whole, points, aggregation }, groups, stems);
  const needsSamples = groups.some(({ requires }) => requires.includes(EXAMPLES_GROUP));
  return { groups: [{ ...whole, points, aggregation, ...(needsSamples && { requires: [EXAMPLES_GROUP] }) }] };
}

/** Whatever version a package declares, its keys tell how it means to be scored. */
function readScoring(icpc: IcpcPackage, testNames: string[]): Scoring {
  const folders = foldersAbove(testNames);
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
  return isLegacy ? readLegacyScoring(icpc, testNames) : readCurrentScoring(icpc, testNames);
}

/** As an export of Hakam's wrote it. */
function readStatedScoring(icpc: IcpcPackage): Scoring | undefined {
  const { subtasks, grading } = icpc.hakam;
  if (!subtasks) return undefined;
  const groups = subtasks.map(({ folder, graded_folder: graded, ...group }) => ({
    ...group,
    home: `secret/${folder}`,
    ...(graded !== undefined && { folder: graded }),
  }));
  if (!grading) return { groups };
  if (groups.some(({ folder }) => folder === undefined)) throw invalidSetting('grading needs graded_folder');
  const folders = grading.folders.map(
    ({ path, on_reject, flags, custom, accept_score, reject_score, max_score }) => [
      path,
      {
        onReject: on_reject,
        flags,
        ...(custom && { isCustom: true }),
        acceptScore: accept_score,
        rejectScore: reject_score,
        ...(max_score !== undefined && { maxScore: max_score }),
      },
    ],
  );
  const grader = grading.grader && namedProgram(icpc, grading.grader);
  return { groups, grading: { folders: Object.fromEntries(folders), ...(grader && { grader }) } };
}

export function readGroups(icpc: IcpcPackage, testNames: string[]): Scoring {
  const scoring =
    readStatedScoring(icpc) ?? (icpc.is('scoring') ? readScoring(icpc, testNames) : { groups: [] });
  const misplaced = findMisplacedGroup(scoring.groups);
  if (misplaced === undefined) return scoring;
  throw new ProblemError(
    'invalid-setting',
    `data/secret/${misplaced}`,
    'require_pass must name earlier groups',
  );
}

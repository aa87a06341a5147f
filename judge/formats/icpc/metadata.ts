import {
  DEFAULT_LIMITS,
  MAX_MEMORY_LIMIT_MIB,
  MAX_OUTPUT_LIMIT_MIB,
  MAX_TIME_LIMIT_MS,
  type PackagedTest,
  type PackageOrigin,
  type ProblemPackage,
} from '../../problem/model.ts';
import { ProblemError } from '../../problem/problem-error.ts';
import { fitLimits, outputLimitFor } from '../limits.ts';
import { DOMJUDGE_INI, type IcpcPackage } from './icpc-package.ts';
import { problemYaml } from './settings.ts';

/** DOMjudge's, for a problem that states none and has no solution to time. */
const FALLBACK_TIME_LIMIT_MS = 10_000;
/** The format's typical one. */
const FALLBACK_MEMORY_LIMIT_MIB = 2048;
const MULTIPLIERS = { legacy: 5, current: 2 };
const OWN_MAXIMA = {
  time_limit: MAX_TIME_LIMIT_MS / 1000,
  memory: MAX_MEMORY_LIMIT_MIB,
  output: MAX_OUTPUT_LIMIT_MIB,
};

const SUPPORTED_TYPES = ['pass-fail', 'scoring', 'interactive', 'multi-pass'];
const SUPPORTED_VALIDATION = ['default', 'custom', 'interactive', 'score', 'multi-pass'];
const USED_INI_KEYS = ['name', 'timelimit', 'externalid', 'special_run', 'special_compare'];

function readSeconds(path: string, text: string | undefined): number | undefined {
  if (!text?.trim()) return undefined;
  const seconds = Number(text.replace(',', '.'));
  if (seconds >= 0.001 && Number.isFinite(seconds)) return seconds;
  throw new ProblemError('invalid-setting', path, `timelimit: ${text.trim().slice(0, 40)}`);
}

function readTimeLimit({ folder, problem, ini, notes }: IcpcPackage): number | undefined {
  const [taken, ...others] = Object.entries({
    'problem.yaml': problem.limits.time_limit,
    '.timelimit': readSeconds('.timelimit', folder.has('.timelimit') ? folder.text('.timelimit') : undefined),
    [DOMJUDGE_INI]: readSeconds(DOMJUDGE_INI, ini.get('timelimit')),
  }).filter(([, seconds]) => seconds !== undefined);
  for (const [path, seconds] of others)
    if (seconds !== taken![1])
      notes.add('omission', path, `time: ${seconds} s ≠ ${taken![1]} s (${taken![0]})`);
  return taken && Math.round(taken[1]! * 1000);
}

export function readLimits(
  icpc: IcpcPackage,
  tests: PackagedTest[],
): ReturnType<typeof fitLimits> & Pick<PackageOrigin, 'timeLimitRule'> {
  const { isOwn, isLegacy, notes } = icpc;
  const { limits } = icpc.problem;
  for (const [key, most] of isOwn ? Object.entries(OWN_MAXIMA) : []) {
    if (Number(limits[key]) > most)
      throw new ProblemError('invalid-setting', 'problem.yaml', `limits.${key} > ${most}`);
  }
  const timeLimitMs = readTimeLimit(icpc);
  const defaults = isOwn
    ? DEFAULT_LIMITS
    : {
        timeLimitMs: FALLBACK_TIME_LIMIT_MS,
        memoryLimitMib: FALLBACK_MEMORY_LIMIT_MIB,
        outputLimitMib: outputLimitFor(tests),
      };
  if (timeLimitMs === undefined) notes.add('time-defaulted', String(defaults.timeLimitMs));
  if (limits.memory === undefined) notes.add('memory-defaulted', String(defaults.memoryLimitMib));
  const multiplier =
    limits.time_multipliers?.ac_to_time_limit ??
    limits.time_multiplier ??
    MULTIPLIERS[isLegacy ? 'legacy' : 'current'];
  return {
    ...fitLimits(notes, 'problem.yaml', {
      timeLimitMs: timeLimitMs ?? defaults.timeLimitMs,
      memoryLimitMib: limits.memory ?? defaults.memoryLimitMib,
      outputLimitMib: limits.output ?? defaults.outputLimitMib,
    }),
    timeLimitRule:
      isOwn || timeLimitMs
        ? undefined
        : { multiplier, resolutionMs: Math.round(limits.time_resolution * 1000) },
  };
}

export function readCredit({ problem, isLegacy }: IcpcPackage): Pick<ProblemPackage, 'credit' | 'keywords'> {
  const { author, credits, source, source_url: url, license, rights_owner: rightsOwner, keywords } = problem;
  const people = [
    ...credits.authors.map(({ name }) => name),
    ...author.flatMap((names) => names.split(/,|\sand\s/)),
  ];
  return {
    credit: {
      authors: people.map((name) => name.replace(/<[^<]*>$/, '').trim()).filter(Boolean),
      sources: source.map((each, index) => (index === 0 && url ? { url, ...each } : each)),
      ...(license && license !== 'unknown' && { license }),
      ...(rightsOwner && { rightsOwner }),
    },
    keywords:
      typeof keywords === 'string' && isLegacy ? (keywords.match(/[^\s,]+/g) ?? []) : [keywords].flat(),
  };
}

/** Settings and folders that Hakam has no use for. Those that bear on verdicts are omissions. */
export function noteUnsupported({ problem, hakam, ini, folder, notes }: IcpcPackage): void {
  const omit = (detail: string): void => notes.add('omission', 'problem.yaml', detail);
  for (const { subject, detail } of hakam.unsupported) notes.add('omission', subject, detail);
  for (const type of problem.type) if (!SUPPORTED_TYPES.includes(type)) omit(`type: ${type}`);
  for (const word of problem.validation)
    if (!SUPPORTED_VALIDATION.includes(word)) omit(`validation: ${word}`);
  if ((problem.grading ?? problem.scoring)?.objective === 'min') omit('objective: min');
  if (folder.under('static_validator').length > 0) notes.add('omission', 'static_validator');

  const unknown = (given: object, known: object): string[] =>
    Object.keys(given).filter((key) => !Object.hasOwn(known, key));
  const unused = [
    ...unknown(problem, problemYaml.shape),
    ...unknown(problem.limits, problemYaml.shape.limits.unwrap().shape).map((key) => `limits.${key}`),
    ...(problem.languages.includes('all') ? [] : [`languages: ${problem.languages.join(' ')}`]),
  ];
  for (const key of unused) notes.add('unused-setting', 'problem.yaml', key);
  for (const key of ini.keys())
    if (!USED_INI_KEYS.includes(key)) notes.add('unused-setting', DOMJUDGE_INI, key);
}

import type {
  FeedbackPolicy,
  JudgingRules,
  ProblemPackage,
  ProblemTools,
  TestCase,
  Translations,
} from '../../../judge/index.ts';
import { chooseTranslation, type Locale } from '../../platform/index.ts';

export type ProblemState = 'draft' | 'published' | 'hidden' | 'archived';

export interface Problem {
  id: number;
  slug: string;
  names: Translations;
  feedback: FeedbackPolicy;
  credit: ProblemPackage['credit'];
  keywords: string[];
  /** From 1, the easiest, to 5. */
  difficulty: number | null;
  /** Its place on the beginner's path, from 1. */
  pathStep: number | null;
  state: ProblemState;
  /** Whether anyone may read it: published or archived, and not deleted. */
  isPublic: boolean;
  isGolf: boolean;
  /** The language that the other texts are translated from. */
  originalLanguage: string;
  /** The test set that new submissions are judged on. */
  testSetId: number;
  /** Null once an admin has edited the problem, and for one that was never bundled. */
  bundledFingerprint: string | null;
  isDeleted: boolean;
  /** The teacher who manages it beside the admins. */
  ownerId: number | null;
}

/** What a problem's author needs and judging does not. */
export type Materials = Pick<ProblemPackage, 'generators' | 'generatorRuns' | 'knownSolutions'>;

/** The part of a version that judging reads. */
export interface TestSetContent {
  rules: JudgingRules;
  tools: ProblemTools;
  tests: TestCase[];
}

export interface TestSetVersion extends Omit<TestSetContent, 'tests'> {
  id: number;
  /** The problem's version that brought it. */
  version: number;
  testCount: number;
}

/**
 * That of a bundled problem whose tests are not built yet. It has the examples, for pages and runs, but its
 * `testCount` is 0, so nothing is judged on it. It is no part of the problem's history.
 */
export const UNBUILT_VERSION = 0;

export function isBuilt({ version }: TestSetVersion): boolean {
  return version !== UNBUILT_VERSION;
}

export const TEST_FILES = ['input', 'answer'] as const;
export type TestFile = (typeof TEST_FILES)[number];

export function testFileName(slug: string, number: number, file: TestFile): string {
  return `${slug}-${number}.${file === 'input' ? 'in' : 'ans'}`;
}

export function imageFolderOf({ slug }: Pick<Problem, 'slug'>): string {
  return `/problems/${encodeURIComponent(slug)}/images/`;
}

/** What a problem's jobs are listed by. */
export function problemSubject({ id }: Pick<Problem, 'id'>): string {
  return `problem:${id}`;
}

export function problemName({ names, slug }: Pick<Problem, 'names' | 'slug'>, locale: Locale): string {
  return chooseTranslation(names, locale)?.text ?? slug;
}

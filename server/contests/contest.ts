import type { Translations } from '../../judge/index.ts';
import { isAdmin, isTeacher, type User } from '../platform/user.ts';
import { chooseTranslation, type Locale } from '../platform/i18n/index.ts';

export const RULE_NAMES = ['icpc', 'ioi', 'golf'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export const ADMISSIONS = ['open', 'code', 'class'] as const;

/** One for each letter. */
export const MAX_PROBLEMS = 26;

/** What an organiser sets. */
export interface ContestSettings {
  titles: Translations;
  descriptions: Translations;
  rules: RuleName;
  startsAt: number;
  endsAt: number;
  freezeAt: number | null;
  timeZone: string;
  admission: (typeof ADMISSIONS)[number];
  classId: number | null;
}

export interface Contest extends ContestSettings {
  id: number;
  slug: string;
  ownerId: number;
  invitationCode: string;
  isRevealed: boolean;
  lastRevealedId: number | null;
  edition: number;
  revision: number;
  /** In the order of their letters. */
  problemIds: number[];
}

export interface Contestant {
  virtualStart: number | null;
  isDisqualified: boolean;
}

/** A contest includes its first millisecond, and not its last. */
export interface Span {
  startsAt: number;
  endsAt: number;
}

export type Phase = 'upcoming' | 'running' | 'ended';

export function phaseOf({ startsAt, endsAt }: Span, now: number): Phase {
  if (now < startsAt) return 'upcoming';
  return now < endsAt ? 'running' : 'ended';
}

/** A virtual contestant has the same length of time, from a start of their own. */
export function spanOf({ startsAt, endsAt }: Span, virtualStart: number | null = null): Span {
  return virtualStart === null
    ? { startsAt, endsAt }
    : { startsAt: virtualStart, endsAt: virtualStart + endsAt - startsAt };
}

/** From the freeze until the reveal has ended. */
export function isFrozen(
  { freezeAt, isRevealed }: Pick<Contest, 'freezeAt' | 'isRevealed'>,
  now: number,
): boolean {
  return freezeAt !== null && now >= freezeAt && !isRevealed;
}

export function isOrganiser({ ownerId }: Pick<Contest, 'ownerId'>, viewer: User | undefined): boolean {
  return isAdmin(viewer) || (isTeacher(viewer) && viewer?.id === ownerId);
}

export function letterOf(position: number): string {
  return String.fromCharCode(65 + position);
}

export function contestTitle({ titles, slug }: Pick<Contest, 'titles' | 'slug'>, locale: Locale): string {
  return chooseTranslation(titles, locale)?.text ?? slug;
}

export function contestPath({ slug }: Pick<Contest, 'slug'>): string {
  return `/contests/${encodeURIComponent(slug)}`;
}

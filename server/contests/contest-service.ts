import { isAdmin, type User } from '../platform/user.ts';
import type { ProblemStore } from '../problems/catalog/problem-store.ts';
import type { Problem } from '../problems/catalog/problem.ts';
import { readJoinCode } from '../platform/codes.ts';
import { type Paged, paged } from '../platform/paging.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Audience, ContestStore } from './contest-store.ts';
import {
  type Contest,
  type Contestant,
  isFrozen,
  isOrganiser,
  letterOf,
  type Phase,
  phaseOf,
  type Span,
  spanOf,
} from './contest.ts';
import type { ContestantStore, ListedSubmission } from './contestant-store.ts';

const PAGE_SIZE = 25;

/** A contest as one viewer meets it at one moment. */
export interface ContestContext {
  contest: Contest;
  viewer: User | undefined;
  now: number;
  contestant?: Contestant;
  isOrganiser: boolean;
  /** Whether the viewer may see its problems, standings and messages, once it has started. */
  isAdmitted: boolean;
  /** These two follow the viewer's own clock, which in a virtual contest is not the contest's. */
  span: Span;
  phase: Phase;
  /** How the viewer could enter it now, if at all. */
  wayIn?: 'join' | 'virtual';
}

interface Dependencies {
  contestStore: ContestStore;
  contestants: ContestantStore;
  problems: ProblemStore;
}

function audienceOf(viewer: User | undefined): Audience {
  return { userId: viewer?.id ?? null, seesAll: isAdmin(viewer) };
}

/** Contests as contestants and onlookers see them. */
export class ContestService {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  list(viewer: User | undefined, wanted?: number): Paged<ContestContext> {
    const { contestStore } = this.#use;
    const audience = audienceOf(viewer);
    return paged({ total: contestStore.count(audience), size: PAGE_SIZE, wanted }, (slice) =>
      contestStore.list(audience, Date.now(), slice).map((contest) => this.#contestContext(viewer, contest)),
    );
  }

  listAfter(viewer: User | undefined, afterSlug: string, count: number): ContestContext[] {
    const found = this.#use.contestStore.listAfter(audienceOf(viewer), afterSlug, count);
    return found.map((contest) => this.#contestContext(viewer, contest));
  }

  /** To an outsider, a class's contest does not exist. */
  open(viewer: User | undefined, slug: string): ContestContext {
    const contest = this.#use.contestStore.find(slug, audienceOf(viewer));
    if (!contest) throw new Refusal('not-found', ['contest.unknown']);
    return this.#contestContext(viewer, contest);
  }

  enter(viewer: User | undefined, slug: string): ContestContext {
    const contestContext = this.open(viewer, slug);
    if (!contestContext.isAdmitted) throw new Refusal('forbidden', ['contest.not-admitted']);
    return contestContext;
  }

  manage(user: User, slug: string): Contest {
    const contestContext = this.open(user, slug);
    if (!contestContext.isOrganiser) throw new Refusal('forbidden', ['contest.not-yours']);
    return contestContext.contest;
  }

  /** None before the start, except for an organiser, and while it runs, none for those who have not joined. */
  problemsOf({
    contest,
    now,
    contestant,
    isAdmitted,
    isOrganiser,
  }: ContestContext): (Problem & { letter: string })[] {
    const phase = phaseOf(contest, now);
    if (!isOrganiser && !(phase === 'ended' ? isAdmitted : phase === 'running' && contestant)) return [];
    return contest.problemIds.map((id, position) => ({
      ...this.#use.problems.get(id),
      letter: letterOf(position),
    }));
  }

  /** A second click changes nothing. */
  join(user: User, slug: string, { code = '', isVirtual = false } = {}): void {
    const { contest, contestant, wayIn, isAdmitted, now } = this.open(user, slug);
    if (contestant && isVirtual === (contestant.virtualStart !== null)) return;
    if (wayIn !== (isVirtual ? 'virtual' : 'join'))
      throw new Refusal('conflict', [isVirtual ? 'contest.no-virtual' : 'contest.too-late']);
    if (!isAdmitted && readJoinCode(code) !== contest.invitationCode)
      throw new Refusal('forbidden', ['contest.wrong-code'], { field: 'code' });
    this.#use.contestants.add(contest.id, user.id, isVirtual ? now : null);
  }

  /** For a submission that names a contest. After the end it is taken, and counts for nothing. */
  checkSubmission(user: User, slug: string, problemSlug: string): void {
    const contestContext = this.open(user, slug);
    if (contestContext.phase === 'upcoming')
      throw new Refusal('forbidden', ['contest.not-started'], { field: 'contest' });
    if (contestContext.phase === 'running' && !contestContext.contestant)
      throw new Refusal('forbidden', ['contest.join-first'], { field: 'contest' });
    if (!this.problemsOf(contestContext).some((problem) => problem.slug === problemSlug))
      throw new Refusal('not-found', ['contest.no-such-problem'], { field: 'problem' });
  }

  /** An organiser gets everyone's. */
  submissions(
    { contest, viewer, isOrganiser }: ContestContext & { viewer: User },
    wanted?: number,
  ): Paged<ListedSubmission> {
    const { contestants } = this.#use;
    const userId = isOrganiser ? null : viewer.id;
    return paged(
      { total: contestants.countSubmissions(contest.id, userId), size: 2 * PAGE_SIZE, wanted },
      (slice) => contestants.listSubmissions(contest.id, userId, slice),
    );
  }

  #contestContext(viewer: User | undefined, contest: Contest): ContestContext {
    const now = Date.now();
    const contestant = viewer && this.#use.contestants.find(contest.id, viewer.id);
    const span = spanOf(contest, contestant?.virtualStart);
    const organises = isOrganiser(contest, viewer);
    return {
      contest,
      viewer,
      now,
      contestant,
      isOrganiser: organises,
      isAdmitted: contest.admission !== 'code' || contestant !== undefined || organises,
      span,
      phase: phaseOf(span, now),
      wayIn: this.#wayIn(contest, now, contestant),
    };
  }

  /** One who joined and sent nothing has not taken part, and may do so virtually. */
  #wayIn(
    contest: Contest,
    now: number,
    contestant?: Contestant & { userId: number },
  ): ContestContext['wayIn'] {
    if (now < contest.endsAt) return contestant ? undefined : 'join';
    const hasTakenPart =
      contestant &&
      (contestant.virtualStart !== null ||
        this.#use.contestants.countSubmissions(contest.id, contestant.userId) > 0);
    return hasTakenPart || isFrozen(contest, now) ? undefined : 'virtual';
  }
}

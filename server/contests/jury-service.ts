import { isFrozen } from '../access/index.ts';
import { Refusal, type User } from '../platform/index.ts';
import type { Contest } from './contest.ts';
import type { Uses } from './wiring.ts';

type Dependencies = Uses<
  'database' | 'users' | 'contests' | 'contestStore' | 'contestants' | 'standings' | 'actions'
>;

/** An organiser's rulings. */
export class JuryService {
  constructor(private readonly use: Dependencies) {}

  listDisqualified(organiser: User, slug: string): string[] {
    const { contests, contestants } = this.use;
    return contestants.listDisqualified(contests.manage(organiser, slug).id).map(({ username }) => username);
  }

  /** Their submissions are kept, so it can be undone. */
  setDisqualified(organiser: User, slug: string, username: string, isDisqualified: boolean): void {
    const { database, users, contests, contestants, actions } = this.use;
    database.transaction(() => {
      const { id } = contests.manage(organiser, slug);
      const user = users.findByName(username)?.user;
      const contestant = user && contestants.find(id, user.id);
      if (!contestant)
        throw new Refusal('invalid', ['contest.no-contestant', { username }], { field: 'username' });
      if (contestant.isDisqualified === isDisqualified) return;
      contestants.setDisqualified(id, contestant.userId, isDisqualified);
      actions.record(organiser, isDisqualified ? 'disqualified' : 'reinstated', slug, contestant.username);
    });
  }

  /** One step shows the leftmost hidden cell of the lowest row that has one. The step after the last ends it. */
  reveal(organiser: User, slug: string, extent: 'step' | 'all'): void {
    const { database, contests, contestStore, contestants, actions } = this.use;
    database.transaction(() => {
      const contest = contests.manage(organiser, slug);
      if (Date.now() < contest.endsAt) throw new Refusal('conflict', ['reveal.too-early']);
      if (!isFrozen(contest, Date.now())) return;
      if (this.use.standings.hasJudgeErrors(contest)) throw new Refusal('conflict', ['reveal.judge-error']);
      const revealedId = extent === 'step' ? this.#revealNext(contest) : undefined;
      contestStore.setReveal(contest.id, revealedId === undefined, revealedId ?? null);
      if (revealedId !== undefined) return;
      contestants.freezeFrom(contest.id, null);
      actions.record(organiser, 'contest-revealed', slug);
    });
  }

  #revealNext(contest: Contest): number | undefined {
    for (const { entrant, cells } of this.use.standings.publicTable(contest).rows.toReversed()) {
      const hidden = entrant.tries.filter(
        ({ isFrozen, position }) => isFrozen && cells[position]!.pending > 0,
      );
      if (hidden.length === 0) continue;
      const position = hidden.reduce((least, each) => Math.min(least, each.position), Infinity);
      return this.use.contestants.reveal(contest.id, entrant.userId, contest.problemIds[position]!);
    }
    return undefined;
  }
}

import { setTimeout as sleep } from 'node:timers/promises';
import { isFrozen } from '../access/index.ts';
import { advance, Refusal, type Steps, type User } from '../platform/index.ts';
import type { Contest } from './contest.ts';
import type { Uses } from './wiring.ts';

const REVEAL_SLICE_MS = 15;
const REVEAL_PAUSE_MS = 10;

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
  async reveal(organiser: User, slug: string, extent: 'step' | 'all'): Promise<void> {
    const { database, contestStore, standings } = this.use;
    if (extent === 'step') {
      await standings.open(organiser, slug);
      await database.whenWritable();
      const isDone = database.transaction(() => {
        const contest = this.#toReveal(organiser, slug);
        const revealedId = contest && this.#revealNext(contest);
        if (contest && revealedId !== undefined) contestStore.setReveal(contest.id, false, revealedId);
        return !contest || revealedId !== undefined;
      });
      if (isDone) return;
    }
    await this.#revealAll(organiser, slug);
  }

  /** Nothing once it is revealed. */
  #toReveal(organiser: User, slug: string): Contest | undefined {
    const contest = this.use.contests.manage(organiser, slug);
    if (Date.now() < contest.endsAt) throw new Refusal('conflict', ['reveal.too-early']);
    if (!isFrozen(contest, Date.now())) return undefined;
    if (this.use.standings.hasJudgeErrors(contest)) throw new Refusal('conflict', ['reveal.judge-error']);
    return contest;
  }

  /**
   * In many short transactions, so that no other process waits long to write. If it is cut off, the contest is
   * still frozen and partly revealed, as it is after some steps.
   */
  async #revealAll(organiser: User, slug: string): Promise<void> {
    const { database } = this.use;
    for (;;) {
      const isDone = database.transaction(
        () => advance(this.#unfreeze(organiser, slug), REVEAL_SLICE_MS).done,
      );
      if (isDone) return;
      await sleep(REVEAL_PAUSE_MS);
      await database.whenWritable();
    }
  }

  *#unfreeze(organiser: User, slug: string): Steps {
    const { contestants, contestStore, actions } = this.use;
    const id = this.#toReveal(organiser, slug)?.id;
    if (id === undefined) return;
    for (let userId = contestants.anyFrozen(id); userId; userId = contestants.anyFrozen(id))
      yield contestants.freezeFrom(id, userId, null);
    contestStore.setReveal(id, true, null);
    actions.record(organiser, 'contest-revealed', slug);
  }

  #revealNext(contest: Contest): number | undefined {
    for (const { entrant, cells } of this.use.standings.publicTable(contest).rows.toReversed()) {
      if (!cells.some(({ pending }) => pending > 0)) continue;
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

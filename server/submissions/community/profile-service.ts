import type { Problem } from '../../problems/catalog/problem.ts';
import { type Paged, paged } from '../../platform/paging.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import { type Activity, Calendar } from './calendar.ts';
import type { FeedStore } from './feed-store.ts';
import type { ProgressStore } from './progress-store.ts';
import type { RankingService, Standing } from './ranking-service.ts';

const PAGE_SIZE = 24;

export interface Profile extends Standing {
  solved: Paged<Pick<Problem, 'slug' | 'names'>>;
  activity: Activity;
}

interface Dependencies {
  progress: ProgressStore;
  feedStore: FeedStore;
  ranking: RankingService;
  settings: Pick<SiteSettings, 'timeZone'>;
}

/** What anyone may know of a user. */
export class ProfileService {
  readonly #use: Dependencies;
  readonly #calendar: Calendar;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
    this.#calendar = new Calendar(dependencies.settings.timeZone);
  }

  read(username: string, solvedPage?: number): Profile {
    const { progress, feedStore, ranking } = this.#use;
    const standing = ranking.standingOf(username);
    const { id, solvedCount: total } = standing;
    return {
      ...standing,
      solved: paged({ total, size: PAGE_SIZE, wanted: solvedPage }, (slice) =>
        progress.listSolved(id, slice),
      ),
      activity: this.#calendar.activity(Date.now(), (start) => feedStore.sendingTimes(id, start)),
    };
  }
}

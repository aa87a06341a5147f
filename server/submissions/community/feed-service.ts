import type { UserStore } from '../../accounts/user-store.ts';
import type { FinderService } from '../../problems/catalog/finder-service.ts';
import type { Problem } from '../../problems/catalog/problem.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { FeedEntry, FeedSelection, FeedStore } from './feed-store.ts';

const PAGE_SIZE = 20;

export interface FeedFilter extends Pick<FeedSelection, 'verdict' | 'language'> {
  user?: string;
  /** A slug, or words of a name. */
  problem?: string;
}

export interface FeedPage {
  items: FeedEntry[];
  /** Leads to the older ones, if there are any. */
  nextBeforeId?: number;
  /** The one that the filter was taken to mean. */
  problem?: Pick<Problem, 'slug' | 'names'>;
}

interface Dependencies {
  feedStore: FeedStore;
  users: UserStore;
  finder: FinderService;
}

/** Everyone's submissions, newest first. */
export class FeedService {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  list(filter: FeedFilter, beforeId?: number): FeedPage {
    const { verdict, language } = filter;
    const userId = filter.user === undefined ? undefined : this.#userId(filter.user);
    const problem = filter.problem === undefined ? undefined : this.#use.finder.identify(filter.problem);
    const selection = { userId, problemId: problem?.id, verdict, language, beforeId };
    const found = this.#use.feedStore.list(selection, PAGE_SIZE + 1);
    const items = found.slice(0, PAGE_SIZE);
    return {
      items,
      nextBeforeId: found.length > PAGE_SIZE ? items.at(-1)?.id : undefined,
      problem: problem && { slug: problem.slug, names: problem.names },
    };
  }

  #userId(username: string): number {
    const account = this.#use.users.findByName(username);
    if (!account) throw new Refusal('not-found', ['account.unknown', { username }], { field: 'user' });
    return account.user.id;
  }
}

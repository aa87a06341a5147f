import { Refusal } from '../../platform/index.ts';
import type { Problem } from '../../problems/index.ts';
import type { Uses } from '../wiring.ts';
import type { FeedEntry, FeedSelection } from './feed-store.ts';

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

/** Everyone's submissions, newest first. */
export class FeedService {
  constructor(private readonly use: Uses<'feedStore' | 'users' | 'finder'>) {}

  list(filter: FeedFilter, beforeId?: number): FeedPage {
    const { verdict, language } = filter;
    const userId = filter.user === undefined ? undefined : this.#userId(filter.user);
    const problem = filter.problem === undefined ? undefined : this.use.finder.identify(filter.problem);
    const selection = { userId, problemId: problem?.id, verdict, language, beforeId };
    const found = this.use.feedStore.list(selection, PAGE_SIZE + 1);
    const items = found.slice(0, PAGE_SIZE);
    return {
      items,
      nextBeforeId: found.length > PAGE_SIZE ? items.at(-1)?.id : undefined,
      problem: problem && { slug: problem.slug, names: problem.names },
    };
  }

  #userId(username: string): number {
    const account = this.use.users.findByName(username);
    if (!account) throw new Refusal('not-found', ['account.unknown', { username }], { field: 'user' });
    return account.user.id;
  }
}

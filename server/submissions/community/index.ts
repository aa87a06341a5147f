import type { UserStore } from '../../accounts/user-store.ts';
import { FinderService } from '../../problems/catalog/finder-service.ts';
import { listRoutes } from '../../problems/catalog/list-routes.ts';
import type { ProblemStore } from '../../problems/catalog/problem-store.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Route } from '../../platform/http/route.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import { feedRoutes } from './feed-routes.ts';
import { FeedService } from './feed-service.ts';
import { FeedStore } from './feed-store.ts';
import { ProfileService } from './profile-service.ts';
import { progressRoutes } from './progress-routes.ts';
import { ProgressStore } from './progress-store.ts';
import { RankingService } from './ranking-service.ts';

export interface CommunityServices {
  finder: FinderService;
  feed: FeedService;
  ranking: RankingService;
  profiles: ProfileService;
}

interface Parts {
  database: Database;
  settings: SiteSettings;
  users: UserStore;
  problems: ProblemStore;
}

export function createCommunityServices(parts: Parts): CommunityServices {
  const feedStore = new FeedStore(parts.database);
  const progress = new ProgressStore(parts.database);
  const finder = new FinderService(parts);
  const ranking = new RankingService(progress);
  return {
    finder,
    ranking,
    feed: new FeedService({ ...parts, feedStore, finder }),
    profiles: new ProfileService({ ...parts, feedStore, progress, ranking }),
  };
}

export function communityRoutes(services: CommunityServices): Route[] {
  return [listRoutes, feedRoutes, progressRoutes].flatMap((routesOf) => routesOf(services));
}

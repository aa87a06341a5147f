import { z } from 'zod';
import type { FinderService } from '../../problems/catalog/finder-service.ts';
import type { OwnWork } from '../../classes/gradebook/own-work.ts';
import { countingField } from '../../platform/http/query-fields.ts';
import { get, type Route } from '../../platform/http/route.ts';
import type { ProfileService } from './profile-service.ts';
import type { RankingService } from './ranking-service.ts';

const LEADERS_AT_HOME = 5;

const pageQuery = z.object({ page: countingField });

interface Dependencies {
  finder: FinderService;
  ranking: RankingService;
  profiles: ProfileService;
  ownWork: OwnWork;
}

export function progressRoutes({ finder, ranking, profiles, ownWork }: Dependencies): Route[] {
  return [
    get('/', 'anyone', (context) =>
      context.page('site/home', {
        title: context.translator.t('site.tagline'),
        beginning: finder.beginning(context.user),
        due: ownWork.due(context.user),
        leaders: ranking.leaders(LEADERS_AT_HOME),
      }),
    ),
    get('/ranking', 'anyone', (context) =>
      context.page('submissions/community/ranking', {
        title: context.translator.t('nav.ranking'),
        found: ranking.page(context.query(pageQuery).page),
        own: context.user && ranking.standingOf(context.user.username),
      }),
    ),
    get('/users/:username', 'anyone', (context) => {
      const profile = profiles.read(context.param('username'), context.query(pageQuery).page);
      context.page('submissions/community/profile', { title: profile.username, profile });
    }),
  ];
}

import { z } from 'zod';
import type { FinderService } from '../catalog/finder-service.ts';
import type { OwnWork } from '../classes/gradebook/own-work.ts';
import { countingField } from '../http/query-fields.ts';
import { get, type Route } from '../http/route.ts';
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
    get('/', 'anyone', (visit) =>
      visit.page('community/home', {
        title: visit.translator.t('site.tagline'),
        beginning: finder.beginning(visit.user),
        due: ownWork.due(visit.user),
        leaders: ranking.leaders(LEADERS_AT_HOME),
      }),
    ),
    get('/ranking', 'anyone', (visit) =>
      visit.page('community/ranking', {
        title: visit.translator.t('nav.ranking'),
        found: ranking.page(visit.query(pageQuery).page),
        own: visit.user && ranking.standingOf(visit.user.username),
      }),
    ),
    get('/users/:username', 'anyone', (visit) => {
      const profile = profiles.read(visit.param('username'), visit.query(pageQuery).page);
      visit.page('community/profile', { title: profile.username, profile });
    }),
  ];
}

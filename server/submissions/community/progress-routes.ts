import { z } from 'zod';
import { countingField } from '../../platform/http/query-fields.ts';
import { get, type Route } from '../../platform/http/route.ts';
import type { ProfileService } from './profile-service.ts';
import type { RankingService } from './ranking-service.ts';

const pageQuery = z.object({ page: countingField });

interface Dependencies {
  ranking: RankingService;
  profiles: ProfileService;
}

export function progressRoutes({ ranking, profiles }: Dependencies): Route[] {
  return [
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

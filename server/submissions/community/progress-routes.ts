import { z } from 'zod';
import { countingField, get, type Route } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';

const pageQuery = z.object({ page: countingField });

export function progressRoutes({ ranking, profiles }: Uses<'ranking' | 'profiles'>): Route[] {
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

import { OwnWork } from '../classes/gradebook/own-work.ts';
import { get, type Route } from '../platform/http/route.ts';
import { FinderService } from '../problems/catalog/finder-service.ts';
import { RankingService } from '../submissions/community/ranking-service.ts';

const LEADERS_AT_HOME = 5;

interface Dependencies {
  finder: FinderService;
  ranking: RankingService;
  ownWork: OwnWork;
}

export function homeRoute({ finder, ranking, ownWork }: Dependencies): Route {
  return get('/', 'anyone', (context) =>
    context.page('site/home', {
      title: context.translator.t('site.tagline'),
      beginning: finder.beginning(context.user),
      due: ownWork.due(context.user),
      leaders: ranking.leaders(LEADERS_AT_HOME),
    }),
  );
}

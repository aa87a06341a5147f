import { get, type Route } from '../platform/index.ts';
import type { Uses } from './wiring.ts';

const LEADERS_AT_HOME = 5;

export function homeRoute({ finder, ranking, ownWork }: Uses<'finder' | 'ranking' | 'ownWork'>): Route {
  return get('/', 'anyone', (context) =>
    context.page('site/home', {
      title: context.translator.t('site.tagline'),
      beginning: finder.beginning(context.user),
      due: ownWork.due(context.user),
      leaders: ranking.leaders(LEADERS_AT_HOME),
    }),
  );
}

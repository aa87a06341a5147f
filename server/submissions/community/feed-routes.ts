import { z } from 'zod';
import { SOURCE_LANGUAGES, VERDICTS } from '../../../judge/index.ts';
import { asRefusal, countingField, filterField, get, type Route, withQuery } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';

const feedQuery = z.object({
  user: filterField(z.string()),
  problem: filterField(z.string()),
  verdict: filterField(z.enum(VERDICTS)),
  language: filterField(z.enum(SOURCE_LANGUAGES)),
  before: countingField,
});

export function feedRoutes({ feed }: Uses<'feed'>): Route[] {
  return [
    get('/feed', 'anyone', (context) => {
      const { before, ...filter } = context.query(feedQuery);
      const page = {
        title: context.translator.t('feed.title'),
        filter,
        before,
        listPath: withQuery('/feed', filter),
        choices: { verdicts: VERDICTS, languages: SOURCE_LANGUAGES },
      };
      try {
        context.page('submissions/community/feed', {
          ...page,
          found: feed.list(filter, before),
        });
      } catch (error) {
        context.page('submissions/community/feed', { ...page, found: undefined, refusal: asRefusal(error) });
      }
    }),
  ];
}

import { z } from 'zod';
import { SOURCE_LANGUAGES, VERDICTS } from '../../../judge/index.ts';
import { withQuery } from '../../platform/http/local-path.ts';
import { countingField, filterField } from '../../platform/http/query-fields.ts';
import { get, type Route } from '../../platform/http/route.ts';
import { asRefusal } from '../../platform/refusal.ts';
import type { FeedService } from './feed-service.ts';

const feedQuery = z.object({
  user: filterField(z.string()),
  problem: filterField(z.string()),
  verdict: filterField(z.enum(VERDICTS)),
  language: filterField(z.enum(SOURCE_LANGUAGES)),
  before: countingField,
});

export function feedRoutes({ feed }: { feed: FeedService }): Route[] {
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

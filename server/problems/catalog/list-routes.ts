import { z } from 'zod';
import { countingField, filterField, get, type Route, withQuery } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { DIFFICULTIES, SORTS, STATUSES } from './listing.ts';
import { tagName, tagOf } from './tags.ts';

const listQuery = z.object({
  q: filterField(z.string()),
  tag: filterField(z.string().transform(tagOf)),
  difficulty: filterField(z.coerce.number().pipe(z.literal(DIFFICULTIES))),
  status: filterField(z.enum(STATUSES)),
  sort: filterField(z.enum(SORTS)),
  page: countingField,
});

export function listRoutes({ finder }: Uses<'finder'>): Route[] {
  return [
    get('/problems', 'anyone', (context) => {
      const { translator, user } = context;
      const { page, ...filter } = context.query(listQuery);
      // A tag that no problem has stays in the form, so that the empty list explains itself.
      const tags = new Set([...finder.tags(), ...(filter.tag ? [filter.tag] : [])]);
      const named = [...tags].map((tag) => [tag, tagName(tag, translator)] as const);
      context.page('problems/catalog/list', {
        title: translator.t('nav.problems'),
        section: 'problems',
        found: finder.find(user, translator.locale, filter, page),
        filter,
        listPath: withQuery('/problems', filter),
        tagNames: new Map(named.sort(([, a], [, b]) => translator.compare(a, b))),
        choices: { difficulties: DIFFICULTIES, statuses: STATUSES, sorts: SORTS },
      });
    }),
  ];
}

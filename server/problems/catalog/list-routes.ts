import { z } from 'zod';
import { countingField, filterField, get, type Route, withQuery } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { DIFFICULTIES, SORTS, STATUSES } from './listing.ts';
import { namedTags, tagOf } from './tags.ts';

const listQuery = z.object({
  q: filterField(z.string()),
  tag: filterField(z.string().transform(tagOf)),
  difficulty: filterField(z.coerce.number().pipe(z.literal(DIFFICULTIES))),
  status: filterField(z.enum(STATUSES)),
  sort: filterField(z.enum(SORTS)),
  page: countingField,
});

const CHOICES = Object.freeze({ difficulties: DIFFICULTIES, statuses: STATUSES, sorts: SORTS });

export function listRoutes({ finder }: Uses<'finder'>): Route[] {
  return [
    get('/problems', 'anyone', (context) => {
      const { translator, user } = context;
      const { page, ...filter } = context.query(listQuery);
      const used = finder.tagNames(translator);
      // A tag that no problem has stays in the form, so that the empty list explains itself.
      const isUnused = filter.tag && !used.some(([tag]) => tag === filter.tag);
      context.page('problems/catalog/list', {
        title: translator.t('nav.problems'),
        section: 'problems',
        found: finder.find(user, translator.locale, filter, page),
        filter,
        listPath: withQuery('/problems', filter),
        tagNames: isUnused ? namedTags([...finder.tags(), filter.tag!], translator) : used,
        choices: CHOICES,
      });
    }),
  ];
}

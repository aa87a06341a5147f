import { z } from 'zod';
import { get, post, type Route } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';

const listQuery = z.object({ before: z.coerce.number().int().positive().optional() });

export function sharingRoutes({ sharing, problemPages }: Uses<'sharing' | 'problemPages'>): Route[] {
  return [
    get('/problems/:slug/solutions', 'anyone', (context) => {
      const { before } = context.query(listQuery);
      const list = sharing.list(context.user, context.param('slug'), before);
      problemPages.show(context, 'solutions', 'submissions/sharing/solutions', { list, before });
    }),
    ...['share', 'unshare'].map((action) =>
      post(`/submissions/:id/${action}`, 'user', (context) => {
        const id = context.numberParam('id');
        sharing.setShared(context.user, id, action === 'share');
        context.redirect(`/submissions/${id}`);
      }),
    ),
  ];
}

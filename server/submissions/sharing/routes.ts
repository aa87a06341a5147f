import { z } from 'zod';
import { get, post, type Route } from '../../platform/http/route.ts';
import type { ProblemPages } from '../../problems/catalog/problem-pages.ts';
import type { SharingService } from './sharing-service.ts';

const listQuery = z.object({ before: z.coerce.number().int().positive().optional() });

interface Dependencies {
  sharing: SharingService;
  problemPages: ProblemPages;
}

export function sharingRoutes({ sharing, problemPages }: Dependencies): Route[] {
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

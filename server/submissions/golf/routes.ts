import { z } from 'zod';
import { SOURCE_LANGUAGES } from '../../../judge/index.ts';
import { get, type Route } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';

const boardQuery = z.object({
  language: z.enum(SOURCE_LANGUAGES).default(SOURCE_LANGUAGES[0]),
  page: z.coerce.number().int().min(1).max(1_000_000).default(1),
});

export function golfRoutes({ golf, problemPages }: Uses<'golf' | 'problemPages'>): Route[] {
  return [
    get('/problems/:slug/golf', 'anyone', (context) => {
      const shown = context.query(boardQuery);
      const board = golf.board(context.user, context.param('slug'), shown.language, shown.page);
      problemPages.show(context, 'golf', 'submissions/golf/board', {
        board,
        shown,
        boardLanguages: SOURCE_LANGUAGES,
      });
    }),
  ];
}

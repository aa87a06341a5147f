import { get, post, type Route } from '../../platform/http/route.ts';
import { type ProblemPages, problemPath } from '../catalog/problem-pages.ts';
import type { EditorialService } from './editorial-service.ts';

interface Dependencies {
  editorials: EditorialService;
  problemPages: ProblemPages;
}

export function editorialRoutes({ editorials, problemPages }: Dependencies): Route[] {
  return [
    get('/problems/:slug/editorial', 'anyone', (context) => {
      const editorial = editorials.read(context.user, context.param('slug'), context.translator);
      problemPages.show(context, 'editorial', 'problems/editorials/editorial', {
        editorial,
        mathCss: editorial?.css,
      });
    }),
    // A POST, so that no link and no prefetch can spoil a problem.
    post('/problems/:slug/editorial', 'user', (context) => {
      editorials.reveal(context.user, context.param('slug'));
      context.redirect(`${problemPath(context)}/editorial`);
    }),
  ];
}

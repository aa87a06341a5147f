import { get, post, type Route } from '../../platform/index.ts';
import { problemPath } from '../catalog/problem-pages.ts';
import type { Uses } from '../wiring.ts';

type Dependencies = Uses<'editorials' | 'problemPages'>;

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

import { extname } from 'node:path';
import { get, type RequestContext, type Route } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import { TEST_FILES, testFileName } from './problem.ts';

export function sendImage({ response }: RequestContext, name: string, path: string): void {
  // An SVG that is opened by itself is a document, and must run nothing.
  // Browsers show a PDF apart from the site already, and some will not show one in a sandbox.
  const policy =
    extname(name) === '.pdf'
      ? "frame-ancestors 'none'"
      : "sandbox; default-src 'none'; style-src 'unsafe-inline'";
  response.set('Content-Security-Policy', policy);
  response.type(extname(name)).sendFile(path, { dotfiles: 'allow', cacheControl: false });
}

/** A problem's own page holds the solution form, and so is among the routes of `workbench/`. */
export function catalogRoutes({ catalog }: Uses<'catalog'>): Route[] {
  const image = get('/problems/:slug/images/:name', 'anyone', (context) => {
    const name = context.param('name');
    sendImage(context, name, catalog.imagePath(context.user, context.param('slug'), name));
  });
  const examples = TEST_FILES.map((file) =>
    get(`/problems/:slug/examples/:number/${file}`, 'anyone', (context) => {
      const [slug, number] = [context.param('slug'), context.numberParam('number')];
      context.download(
        catalog.examplePath(context.user, slug, number, file),
        testFileName(slug, number, file),
      );
    }),
  );
  return [image, ...examples];
}

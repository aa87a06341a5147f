import { z } from 'zod';
import {
  asRefusal,
  countingField,
  get,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  type User,
  withQuery,
} from '../../../platform/index.ts';
import { sendImage } from '../../catalog/routes.ts';
import { tagName } from '../../catalog/tags.ts';
import type { Uses } from '../../wiring.ts';
import { authoringPath } from '../problem-layout.ts';

const VERSIONS = '/admin/problems/:slug/versions';

const versionQuery = z.object({ page: countingField, from: countingField, restored: countingField });
const rollBackForm = z.object({ latest: z.coerce.number() });

export function versionRoutes({
  problemLayout,
  history,
  files,
}: Uses<'problemLayout' | 'history' | 'files'>): Route[] {
  function showRollBack(context: RequestContext<User>, refusal?: Refusal): void {
    const [slug, version] = [context.param('slug'), context.numberParam('version')];
    problemLayout.show(context, 'versions', 'problems/authoring/roll-back', {
      ...history.previewRollBack(context.user, slug, version),
      path: `${authoringPath(slug, 'versions')}/${version}/roll-back`,
      version,
      latest: history.latest(context.user, slug),
      refusal,
      tagName: (tag: string) => tagName(tag, context.translator),
    });
  }

  return [
    get(VERSIONS, 'owner', (context) => {
      const { page, restored } = context.query(versionQuery);
      const found = history.list(context.user, context.param('slug'), page);
      problemLayout.show(context, 'versions', 'problems/authoring/versions', { found, restored });
    }),
    get(`${VERSIONS}/:version`, 'owner', (context) => {
      const [slug, version] = [context.param('slug'), context.numberParam('version')];
      const { from = version - 1 } = context.query(versionQuery);
      const changes = history.compare(context.user, slug, from, version);
      problemLayout.show(context, 'versions', 'problems/authoring/version', {
        version,
        from,
        changes,
        tagName: (tag: string) => tagName(tag, context.translator),
        latest: history.latest(context.user, slug),
      });
    }),
    get(`${VERSIONS}/:version/images/:name`, 'owner', (context) => {
      const [slug, version] = [context.param('slug'), context.numberParam('version')];
      const image = history.image(context.user, slug, version, context.param('name'));
      sendImage(context, image.name, files.path(image));
    }),
    get(`${VERSIONS}/:version/roll-back`, 'owner', (context) => showRollBack(context)),
    post(`${VERSIONS}/:version/roll-back`, 'owner', async (context) => {
      const [slug, version] = [context.param('slug'), context.numberParam('version')];
      const { latest } = context.form(rollBackForm);
      try {
        await history.rollBack(context.user, slug, version, latest);
        context.redirect(withQuery(authoringPath(slug, 'versions'), { restored: version }));
      } catch (error) {
        showRollBack(context, asRefusal(error));
      }
    }),
  ];
}

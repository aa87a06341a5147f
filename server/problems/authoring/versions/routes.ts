import { z } from 'zod';
import { countingField, get, post, type Route } from '../../../platform/index.ts';
import type { Uses } from '../../wiring.ts';
import { authoringPath } from '../problem-layout.ts';

const VERSIONS = '/admin/problems/:slug/versions';

const versionQuery = z.object({ page: countingField, from: countingField });
const rollBackForm = z.object({ latest: z.coerce.number() });

export function versionRoutes({ problemLayout, history }: Uses<'problemLayout' | 'history'>): Route[] {
  return [
    get(VERSIONS, 'owner', (context) => {
      const found = history.list(context.user, context.param('slug'), context.query(versionQuery).page);
      problemLayout.show(context, 'versions', 'problems/authoring/versions', { found });
    }),
    get(`${VERSIONS}/:version`, 'owner', (context) => {
      const [slug, version] = [context.param('slug'), context.numberParam('version')];
      const { from = version - 1 } = context.query(versionQuery);
      const changes = history.compare(context.user, slug, from, version);
      problemLayout.show(context, 'versions', 'problems/authoring/version', {
        version,
        from,
        changes,
        latest: history.latest(context.user, slug),
      });
    }),
    post(`${VERSIONS}/:version/roll-back`, 'owner', (context) => {
      const slug = context.param('slug');
      history.rollBack(context.user, slug, context.numberParam('version'), context.form(rollBackForm).latest);
      problemLayout.reportSaved(context, authoringPath(slug, 'versions'));
    }),
  ];
}

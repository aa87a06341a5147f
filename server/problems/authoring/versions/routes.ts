import { z } from 'zod';
import { countingField } from '../../../platform/http/query-fields.ts';
import { get, post, type Route } from '../../../platform/http/route.ts';
import { authoringPath, type ProblemLayout } from '../problem-layout.ts';
import type { History } from './history.ts';

const VERSIONS = '/admin/problems/:slug/versions';

const versionQuery = z.object({ page: countingField, from: countingField });
const rollBackForm = z.object({ latest: z.coerce.number() });

interface Dependencies {
  problemLayout: ProblemLayout;
  history: History;
}

export function versionRoutes({ problemLayout, history }: Dependencies): Route[] {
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

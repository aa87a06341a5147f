import { z } from 'zod';
import { countingField } from '../../http/query-fields.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Rejudger } from '../../rejudging/rejudger.ts';
import { authoringPath, type ProblemDesk } from '../problem-desk.ts';
import type { History } from './history.ts';

const VERSIONS = '/admin/problems/:slug/versions';

const versionQuery = z.object({ page: countingField, from: countingField });
const rollBackForm = z.object({ latest: z.coerce.number() });
const rejudgeForm = z.object({ submission: countingField });

interface Dependencies {
  desk: ProblemDesk;
  history: History;
  rejudger: Rejudger;
}

export function versionRoutes({ desk, history, rejudger }: Dependencies): Route[] {
  return [
    get(VERSIONS, 'owner', (visit) => {
      const found = history.list(visit.user, visit.param('slug'), visit.query(versionQuery).page);
      desk.show(visit, 'versions', 'authoring/versions', { found });
    }),
    get(`${VERSIONS}/:version`, 'owner', (visit) => {
      const [slug, version] = [visit.param('slug'), visit.numberParam('version')];
      const { from = version - 1 } = visit.query(versionQuery);
      const changes = history.compare(visit.user, slug, from, version);
      desk.show(visit, 'versions', 'authoring/version', {
        version,
        from,
        changes,
        latest: history.latest(visit.user, slug),
      });
    }),
    post(`${VERSIONS}/:version/roll-back`, 'owner', (visit) => {
      const slug = visit.param('slug');
      history.rollBack(visit.user, slug, visit.numberParam('version'), visit.form(rollBackForm).latest);
      desk.reportSaved(visit, authoringPath(slug, 'versions'));
    }),
    post('/admin/problems/:slug/rejudge', 'owner', (visit) =>
      desk.follow(visit, rejudger.start(visit.user, visit.param('slug'), visit.form(rejudgeForm).submission)),
    ),
  ];
}

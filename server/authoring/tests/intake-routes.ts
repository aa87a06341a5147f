import { UPLOAD_LIMITS } from '../../../judge/index.ts';
import type { User } from '../../accounts/user.ts';
import type { ProblemStore } from '../../catalog/problem-store.ts';
import type { TestSetStore } from '../../catalog/test-set-store.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Upload, Uploads } from '../../http/uploads.ts';
import type { Visit } from '../../http/visit.ts';
import { asRefusal, type Refusal } from '../../refusal.ts';
import { editRoutes, fieldsForm } from '../edit-routes.ts';
import { authoringPath, type ProblemDesk } from '../problem-desk.ts';
import type { Intake } from './intake.ts';

const UPLOAD = '/admin/problems/:slug/tests/upload';

interface Dependencies {
  desk: ProblemDesk;
  problems: ProblemStore;
  testSets: TestSetStore;
  intake: Intake;
  uploads: Uploads;
}

export function intakeRoutes({ desk, problems, testSets, intake, uploads }: Dependencies): Route[] {
  const groupsOf = (visit: Visit<User>): object[] =>
    testSets.get(desk.problem(visit).testSetId).rules.groups ?? [];
  const uploadPath = (visit: Visit): string => `${authoringPath(visit.param('slug'), 'tests')}/upload`;

  function showUpload(visit: Visit<User>, values: object, refusal?: Refusal): void {
    const data = {
      path: uploadPath(visit),
      form: { values, refusal },
      refusal,
      groups: groupsOf(visit),
      limits: UPLOAD_LIMITS,
    };
    desk.show(visit, 'tests', 'authoring/upload', data);
  }

  async function receive(visit: Visit<User>): Promise<void> {
    const { slug } = desk.problem(visit);
    let upload: Upload | undefined;
    try {
      upload = await uploads.receive(visit, UPLOAD_LIMITS.packedMib, UPLOAD_LIMITS.entries);
      const fields = visit.form(fieldsForm);
      desk.follow(visit, intake.fromUpload(visit.user, slug, upload, fields), {
        path: uploadPath(visit),
        fields,
      });
    } catch (error) {
      await upload?.remove();
      showUpload(visit, visit.request.body ?? {}, asRefusal(error));
    }
  }

  return [
    get(UPLOAD, 'owner', (visit) => showUpload(visit, desk.keptFields(visit) ?? {})),
    post(UPLOAD, 'owner', receive),
    ...editRoutes(desk, {
      tab: 'tests',
      subpath: '/generate',
      view: 'authoring/generate',
      read: () => ({ seeds: '1-10' }),
      save: (visit, fields) => intake.fromGenerator(visit.user, visit.param('slug'), fields),
      data: (visit) => ({
        groups: groupsOf(visit),
        generators: problems.materials(desk.problem(visit).id).generators,
      }),
    }),
  ];
}

import { UPLOAD_LIMITS } from '../../../../judge/index.ts';
import {
  asRefusal,
  get,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  type User,
} from '../../../platform/index.ts';
import type { Uses } from '../../wiring.ts';
import { editRoutes, fieldsForm } from '../edit-routes.ts';
import { authoringPath } from '../problem-layout.ts';

const UPLOAD = '/admin/problems/:slug/tests/upload';

type Dependencies = Uses<'problemLayout' | 'problems' | 'testSets' | 'testUpload' | 'uploads'>;

export function uploadRoutes({
  problemLayout,
  problems,
  testSets,
  testUpload,
  uploads,
}: Dependencies): Route[] {
  const groupsOf = (context: RequestContext<User>): object[] =>
    testSets.get(problemLayout.problem(context).testSetId).rules.groups ?? [];
  const uploadPath = (context: RequestContext): string =>
    `${authoringPath(context.param('slug'), 'tests')}/upload`;

  function showUpload(context: RequestContext<User>, values: object, refusal?: Refusal): void {
    const data = {
      path: uploadPath(context),
      form: { values, refusal },
      refusal,
      groups: groupsOf(context),
      limits: UPLOAD_LIMITS,
    };
    problemLayout.show(context, 'tests', 'problems/authoring/upload', data);
  }

  async function receive(context: RequestContext<User>): Promise<void> {
    const { slug } = problemLayout.problem(context);
    try {
      const job = await uploads.handOver(context, UPLOAD_LIMITS.packedMib, UPLOAD_LIMITS.entries, (upload) =>
        testUpload.fromUpload(context.user, slug, upload, context.form(fieldsForm)),
      );
      problemLayout.follow(context, job, { path: uploadPath(context), fields: context.form(fieldsForm) });
    } catch (error) {
      showUpload(context, context.request.body ?? {}, asRefusal(error));
    }
  }

  return [
    get(UPLOAD, 'owner', (context) => showUpload(context, problemLayout.keptFields(context) ?? {})),
    post(UPLOAD, 'owner', receive),
    ...editRoutes(problemLayout, {
      tab: 'tests',
      subpath: '/generate',
      view: 'problems/authoring/generate',
      read: () => ({ seeds: '1-10' }),
      save: (context, fields) => testUpload.fromGenerator(context.user, context.param('slug'), fields),
      data: (context) => ({
        groups: groupsOf(context),
        generators: problems.materials(problemLayout.problem(context).id).generators,
      }),
    }),
  ];
}

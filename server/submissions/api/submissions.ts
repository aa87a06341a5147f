import { z } from 'zod';
import {
  API_ROOT,
  ApiRefusal,
  type Endpoint,
  endpoint,
  languageShape,
  MAX_JSON_GROWTH,
  noted,
  pageNewestFirst,
  pageQuery,
  pageShape,
  Refusal,
  solutionShape,
  verdictShape,
} from '../../platform/index.ts';
import { testFileName, testFileParameter } from '../../problems/index.ts';
import type { Uses } from '../wiring.ts';
import { lineJson, lineShape, receiptShape, submissionJson, submissionShape } from './submission-json.ts';

const KEY = 'Idempotency-Key';

const listQuery = pageQuery.extend({ problem: noted('problem', z.string().optional()) });
const listShape = pageShape(lineShape);

type Dependencies = Uses<'settings' | 'submitter' | 'reports' | 'feed'>;

export function submissionEndpoints({ settings, submitter, reports, feed }: Dependencies): Endpoint[] {
  return [
    endpoint({
      id: 'submit',
      method: 'post',
      path: '/submissions',
      access: 'user',
      headers: z.object({ [KEY]: noted('idempotency-key', z.string().min(1).max(255).optional()) }),
      body: solutionShape.extend({ contest: noted('contest', z.string().optional()) }),
      bodyLimitBytes: (settings.sourceLimitKib + 1) * 1024 * MAX_JSON_GROWTH,
      status: 201,
      reply: receiptShape,
      async handle({ user, body: { problem, contest, ...solution }, headers: { [KEY]: key }, context }) {
        if (key && submitter.isKeyTaken(user, problem, solution, key, contest))
          throw new ApiRefusal(422, ['api.key-taken'], { field: KEY });
        const id = await submitter.submit(user, problem, solution, {
          receivedAt: context.receivedAt,
          key,
          contest,
        });
        context.response.location(`${API_ROOT}/submissions/${id}`);
        return reports.report(user, id);
      },
    }),
    endpoint({
      id: 'getSubmission',
      method: 'get',
      path: '/submissions/:id',
      access: 'user',
      reply: submissionShape,
      handle: ({ user, params, context }) =>
        submissionJson(reports.report(user, params.id), context.translator),
    }),
    endpoint({
      id: 'getSource',
      method: 'get',
      path: '/submissions/:id/source',
      access: 'user',
      reply: z.object(solutionShape.shape),
      handle({ user, params }) {
        const report = reports.report(user, params.id);
        const sent = reports.source(report);
        if (!sent) throw new Refusal('forbidden', ['submission.private']);
        return { ...sent, problem: report.problem.slug, source: sent.text };
      },
    }),
    endpoint({
      id: 'getJudgedFile',
      method: 'get',
      path: '/submissions/:id/tests/:number/:file',
      params: testFileParameter,
      access: 'user',
      reply: 'text/plain',
      handle({ user, params: { id, number, file }, context }) {
        const report = reports.report(user, id);
        const name = testFileName(report.problem.slug, number, file);
        return context.downloadPieces(reports.readTestFile(report, number, file), name);
      },
    }),
    endpoint({
      id: 'listSubmissions',
      method: 'get',
      path: '/submissions',
      access: 'user',
      query: listQuery,
      reply: listShape,
      handle({ user, query }) {
        const { items, next } = pageNewestFirst(query, (id) => reports.listOwn(user, query.problem, id));
        return { items: items.map(lineJson), next };
      },
    }),
    endpoint({
      id: 'listFeed',
      method: 'get',
      path: '/feed',
      access: 'anyone',
      query: listQuery.extend({
        user: z.string().optional(),
        verdict: verdictShape.optional(),
        language: languageShape.optional(),
      }),
      reply: listShape,
      handle({ query }) {
        const { items, next } = pageNewestFirst(query, (id) => feed.list(query, id));
        return { items: items.map(lineJson), next };
      },
    }),
  ];
}

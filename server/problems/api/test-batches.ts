import { z } from 'zod';
import { UPLOAD_LIMITS } from '../../../judge/index.ts';
import { startedJobJson, STARTING } from '../../jobs/index.ts';
import { type Endpoint, endpoint, noted, validate } from '../../platform/index.ts';
import { zipTests } from '../authoring/tests/test-archive.ts';
import type { ProblemServices } from '../wiring.ts';
import { asFields } from './problem-changes.ts';
import { groupField } from './tests.ts';

const TESTS = '/admin/problems/:slug/tests';

const uploadFields = z.strictObject({
  group: groupField,
  replace: noted('replace', z.stringbool().optional()),
  subtasks: noted('named-subtasks', z.stringbool().optional()),
});

export function testBatchEndpoints({
  files,
  history,
  testUpload,
  testBrowser,
  uploads,
}: ProblemServices): Endpoint[] {
  return [
    endpoint({
      ...STARTING,
      id: 'uploadTests',
      path: `${TESTS}/upload`,
      upload: uploadFields,
      handle: ({ user, params, context }) =>
        uploads.handOver(context, UPLOAD_LIMITS.packedMib, UPLOAD_LIMITS.entries, (upload) => {
          const fields = asFields(validate(context, uploadFields, context.request.body));
          return startedJobJson(testUpload.fromUpload(user, params.slug, upload, fields), context);
        }),
    }),
    endpoint({
      ...STARTING,
      id: 'generateTests',
      path: `${TESTS}/generate`,
      body: z.strictObject({
        generator: z.string(),
        seeds: noted('seeds', z.string()),
        size: z.int().optional(),
        args: z.string().optional(),
        group: groupField,
      }),
      handle: ({ user, params, body, context }) =>
        startedJobJson(testUpload.fromGenerator(user, params.slug, asFields(body)), context),
    }),
    endpoint({
      id: 'downloadTests',
      method: 'get',
      path: `${TESTS}.zip`,
      access: 'owner',
      reply: 'application/zip',
      async handle({ user, params: { slug }, context }) {
        const all = { slug, version: history.latest(user, slug) };
        const zip = await zipTests(files, testBrowser.select(user, all), testBrowser.groupNames(user, all));
        context.response.attachment(`${slug}-${all.version}.zip`);
        await context.stream(zip);
      },
    }),
  ];
}

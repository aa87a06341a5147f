import { z } from 'zod';
import { UPLOAD_LIMITS } from '../../../judge/index.ts';
import type { AuthoringServices } from '../../authoring/index.ts';
import { zipTests } from '../../authoring/tests/test-archive.ts';
import { type Endpoint, endpoint, noted } from '../endpoint.ts';
import { validate } from '../validate.ts';
import { startedJobJson, STARTING } from './job-json.ts';
import { asFields } from './problem-changes.ts';
import { groupField } from './tests.ts';

const TESTS = '/admin/problems/:slug/tests';

const uploadFields = z.strictObject({
  group: groupField,
  replace: noted('replace', z.stringbool().optional()),
  subtasks: noted('named-subtasks', z.stringbool().optional()),
});

export function testBatchEndpoints({
  desk,
  files,
  history,
  intake,
  testBrowser,
  uploads,
}: AuthoringServices): Endpoint[] {
  return [
    endpoint({
      ...STARTING,
      id: 'uploadTests',
      path: `${TESTS}/upload`,
      upload: uploadFields,
      async handle({ user, visit }) {
        const { slug } = desk.problem(visit);
        const upload = await uploads.receive(visit, UPLOAD_LIMITS.packedMib, UPLOAD_LIMITS.entries);
        try {
          const fields = asFields(validate(visit, uploadFields, visit.request.body));
          return startedJobJson(intake.fromUpload(user, slug, upload, fields), visit);
        } catch (error) {
          await upload.remove();
          throw error;
        }
      },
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
      handle: ({ user, params, body, visit }) =>
        startedJobJson(intake.fromGenerator(user, params.slug, asFields(body)), visit),
    }),
    endpoint({
      id: 'downloadTests',
      method: 'get',
      path: `${TESTS}.zip`,
      access: 'owner',
      reply: 'application/zip',
      async handle({ user, params: { slug }, visit }) {
        const all = { slug, version: history.latest(user, slug) };
        const zip = await zipTests(files, testBrowser.select(user, all), testBrowser.groupNames(user, all));
        visit.response.attachment(`${slug}-${all.version}.zip`);
        await visit.stream(zip);
      },
    }),
  ];
}

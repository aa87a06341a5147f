import { z } from 'zod';
import {
  API_ROOT,
  type Endpoint,
  endpoint,
  MAX_JSON_GROWTH,
  noted,
  pageOf,
  pageQuery,
  pageShape,
  readCursor,
  Refusal,
  type User,
} from '../../platform/index.ts';
import type { NumberedTest, TestAddress } from '../authoring/tests/test-browser.ts';
import { type TestFile, testFileName } from '../catalog/problem.ts';
import type { ProblemServices } from '../wiring.ts';
import { testFileParameter } from './test-file-parameter.ts';

const TESTS = '/admin/problems/:slug/tests';
const TEST = `${TESTS}/:version/:number`;

const fileShape = z.object({ hash: noted('hash', z.string()), bytes: z.int() }).meta({ id: 'File' });

const testShape = z
  .object({
    version: noted('version', z.int()),
    number: z.int(),
    name: z.string(),
    isExample: z.boolean(),
    group: z.string().optional(),
    input: fileShape,
    answer: fileShape,
  })
  .meta({ id: 'Test' });

export const groupField = noted('group', z.string().optional());

const typedShape = z.strictObject({
  input: z.string(),
  answer: noted('answer', z.string().optional()),
  isExample: z.boolean().optional(),
  group: groupField,
});

function testJson(version: number, { number, test }: NumberedTest): z.input<typeof testShape> {
  return { ...test, version, number };
}

export function testEndpoints({
  problemLayout,
  history,
  testBrowser,
  testEditor,
  testSets,
  settings,
}: ProblemServices): Endpoint[] {
  const bodyLimitBytes = 2 * settings.typedTestLimitMib * 1024 ** 2 * MAX_JSON_GROWTH;

  function find(actor: User, { slug, version, number }: TestAddress): z.input<typeof testShape> {
    return testJson(version, testBrowser.select(actor, { slug, version, numbers: [number] })[0]!);
  }
  const findCurrent = (actor: User, slug: string, number: number): z.input<typeof testShape> =>
    find(actor, { slug, number, version: history.latest(actor, slug) });

  return [
    endpoint({
      id: 'listTests',
      method: 'get',
      path: TESTS,
      access: 'owner',
      query: pageQuery,
      reply: pageShape(testShape),
      handle({ user, params, query, context }) {
        // Later pages stay with the version of the first.
        const [version, last] = readCursor(query, z.tuple([z.int(), z.int().min(0)])) ?? [
          history.latest(user, params.slug),
          0,
        ];
        const testSet = testSets.find(problemLayout.problem(context).id, version);
        if (!testSet) throw new Refusal('invalid', ['api.wrong-cursor'], { field: 'cursor' });
        const tests = testSets
          .tests(testSet.id)
          .map((test, index) => testJson(version, { test, number: index + 1 }));
        return pageOf(tests.slice(last), query, ({ number }) => [version, number]);
      },
    }),
    endpoint({
      id: 'addTest',
      method: 'post',
      path: TESTS,
      access: 'owner',
      body: typedShape,
      bodyLimitBytes,
      status: 201,
      reply: testShape,
      async handle({ user, params: { slug }, body, context }) {
        const typed = { answer: '', isExample: false, useReference: false, ...body };
        const added = findCurrent(user, slug, (await testEditor.add(user, slug, typed)).number);
        context.response.location(
          `${API_ROOT}/admin/problems/${slug}/tests/${added.version}/${added.number}`,
        );
        return added;
      },
    }),
    endpoint({
      id: 'getTest',
      method: 'get',
      path: TEST,
      access: 'owner',
      reply: testShape,
      handle: ({ user, params }) => find(user, params),
    }),
    endpoint({
      id: 'getTestFile',
      method: 'get',
      path: `${TEST}/:file`,
      params: testFileParameter,
      access: 'owner',
      reply: 'text/plain',
      handle({ user, params, context }) {
        const path = testBrowser.path(testBrowser.open(user, params).test, params.file);
        context.download(path, testFileName(params.slug, params.number, params.file));
      },
    }),
    endpoint({
      id: 'changeTest',
      method: 'patch',
      path: TEST,
      access: 'owner',
      body: typedShape.partial(),
      bodyLimitBytes,
      reply: testShape,
      async handle({ user, params, body }) {
        const { test, texts } = testBrowser.open(user, params);
        // To the editor, a blank keeps a file that is too large to show.
        const kept = (file: TestFile): string => (texts[file].isCut ? '' : texts[file].text);
        const { number } = await testEditor.edit(user, params, {
          input: kept('input'),
          answer: kept('answer'),
          isExample: test.isExample,
          group: test.isExample ? undefined : (test.group ?? ''),
          useReference: body.input === undefined ? body.answer === '' : !body.answer,
          ...body,
        });
        return findCurrent(user, params.slug, number);
      },
    }),
    endpoint({
      id: 'deleteTest',
      method: 'delete',
      path: TEST,
      access: 'owner',
      reply: testShape.pick({ version: true }),
      async handle({ user, params }) {
        await testEditor.changeMany(user, { ...params, numbers: [params.number] }, 'delete');
        return { version: history.latest(user, params.slug) };
      },
    }),
  ];
}

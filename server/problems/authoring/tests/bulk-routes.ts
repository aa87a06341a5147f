import { z } from 'zod';
import { asRefusal, get, post, type RequestContext, type Route, type User } from '../../../platform/index.ts';
import type { Uses } from '../../wiring.ts';
import { authoringPath } from '../problem-layout.ts';
import { readRanges } from './number-ranges.ts';
import { zipTests } from './test-archive.ts';
import type { Selection } from './test-browser.ts';
import { BULK_ACTIONS } from './test-editor.ts';

const VERSION = '/admin/problems/:slug/versions/:version';

/** Every test may be listed by its number. */
const BODY_LIMIT_BYTES = 64 * 1024;

const bulkForm = z.object({
  action: z.enum([...BULK_ACTIONS, 'download']),
  checked: z.preprocess((value) => [value ?? []].flat(), z.array(z.coerce.number().int())),
  numbers: z.string().default(''),
  group: z.string().default(''),
  position: z.string().default(''),
});

type Dependencies = Uses<'problemLayout' | 'testPages' | 'testBrowser' | 'testEditor' | 'files'>;

/** Many tests at once. Their numbers are those of the version in the address. */
export function bulkRoutes({
  problemLayout,
  testPages,
  testBrowser,
  testEditor,
  files,
}: Dependencies): Route[] {
  const selectionOf = (context: RequestContext, numbers?: number[]): Selection => ({
    slug: context.param('slug'),
    version: context.numberParam('version'),
    numbers,
  });

  async function download(context: RequestContext<User>, selection: Selection): Promise<void> {
    const zip = await zipTests(
      files,
      testBrowser.select(context.user, selection),
      testBrowser.groupNames(context.user, selection),
    );
    context.response.attachment(`${selection.slug}-${selection.version}.zip`);
    await context.stream(zip);
  }

  return [
    get(`${VERSION}/tests.zip`, 'owner', (context) => download(context, selectionOf(context))),
    post(
      `${VERSION}/tests`,
      'owner',
      async (context) => {
        const { action, checked, ...values } = context.form(bulkForm);
        try {
          const selection = selectionOf(context, [...checked, ...readRanges(values.numbers, 'numbers')]);
          if (action === 'download') return await download(context, selection);
          await testEditor.changeMany(context.user, selection, action, values);
          problemLayout.reportSaved(
            context,
            `${authoringPath(selection.slug, 'tests')}?test=${Math.min(...(selection.numbers ?? []))}`,
          );
        } catch (error) {
          testPages.showList(context, { bulk: { values, checked }, refusal: asRefusal(error) });
        }
      },
      BODY_LIMIT_BYTES,
    ),
  ];
}

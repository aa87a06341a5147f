import { z } from 'zod';
import type { FileStore } from '../../../judge/index.ts';
import type { User } from '../../accounts/user.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Visit } from '../../http/visit.ts';
import { asRefusal } from '../../refusal.ts';
import { authoringPath, type ProblemDesk } from '../problem-desk.ts';
import { readRanges } from './number-ranges.ts';
import { zipTests } from './test-archive.ts';
import type { Selection, TestBrowser } from './test-browser.ts';
import { BULK_ACTIONS, type TestEditor } from './test-editor.ts';
import type { TestPages } from './test-pages.ts';

const VERSION = '/admin/problems/:slug/versions/:version';

const bulkForm = z.object({
  action: z.enum([...BULK_ACTIONS, 'download']),
  checked: z.preprocess((value) => [value ?? []].flat(), z.array(z.coerce.number().int())),
  numbers: z.string().default(''),
  group: z.string().default(''),
  position: z.string().default(''),
});

interface Dependencies {
  desk: ProblemDesk;
  testPages: TestPages;
  testBrowser: TestBrowser;
  testEditor: TestEditor;
  files: FileStore;
}

/** Many tests at once. Their numbers are those of the version in the address. */
export function bulkRoutes({ desk, testPages, testBrowser, testEditor, files }: Dependencies): Route[] {
  const selectionOf = (visit: Visit, numbers?: number[]): Selection => ({
    slug: visit.param('slug'),
    version: visit.numberParam('version'),
    numbers,
  });

  async function download(visit: Visit<User>, selection: Selection): Promise<void> {
    const zip = await zipTests(
      files,
      testBrowser.select(visit.user, selection),
      testBrowser.groupNames(visit.user, selection),
    );
    visit.response.attachment(`${selection.slug}-${selection.version}.zip`);
    await visit.stream(zip);
  }

  return [
    get(`${VERSION}/tests.zip`, 'owner', (visit) => download(visit, selectionOf(visit))),
    post(`${VERSION}/tests`, 'owner', async (visit) => {
      const { action, checked, ...values } = visit.form(bulkForm);
      try {
        const selection = selectionOf(visit, [...checked, ...readRanges(values.numbers, 'numbers')]);
        if (action === 'download') return await download(visit, selection);
        testEditor.changeMany(visit.user, selection, action, values);
        desk.reportSaved(
          visit,
          `${authoringPath(selection.slug, 'tests')}?test=${Math.min(...(selection.numbers ?? []))}`,
        );
      } catch (error) {
        testPages.showList(visit, { bulk: { values, checked }, refusal: asRefusal(error) });
      }
    }),
  ];
}

import {
  asRefusal,
  get,
  post,
  type Refusal,
  type RequestContext,
  type Route,
  type User,
  withQuery,
} from '../../../platform/index.ts';
import { TEST_FILES, testFileName } from '../../catalog/problem.ts';
import type { Uses } from '../../wiring.ts';
import { fieldsForm } from '../edit-routes.ts';
import { authoringPath } from '../problem-layout.ts';
import { ClashRefusal } from './refusals.ts';
import type { TestAddress } from './test-browser.ts';
import type { TypedTest } from './test-editor.ts';
import { testForm } from './test-pages.ts';

const LIST = '/admin/problems/:slug/tests';
const ONE = `${LIST}/:version/:number`;
/** Two fields, each of which can grow sixfold in a form: a newline travels as `%0D%0A`. */
const MAX_FORM_GROWTH = 12;

function addressOf(context: RequestContext): TestAddress {
  return {
    slug: context.param('slug'),
    version: context.numberParam('version'),
    number: context.numberParam('number'),
  };
}

function reportDone(context: RequestContext, done: string, test: number): void {
  context.redirect(withQuery(authoringPath(context.param('slug'), 'tests'), { done, test }));
}

type Dependencies = Uses<
  'problemLayout' | 'testPages' | 'testBrowser' | 'testEditor' | 'testUpload' | 'settings'
>;

/** The list of tests, and one test at a time. */
export function testRoutes({
  problemLayout,
  testPages,
  testBrowser,
  testEditor,
  testUpload,
  settings,
}: Dependencies): Route[] {
  const bodyLimitBytes = settings.typedTestLimitMib * 1024 ** 2 * MAX_FORM_GROWTH;

  /** Only a clash moves the form to the current version, and then the page shows what the other admin saved. */
  function showRefused(context: RequestContext<User>, refusal: Refusal, typed?: TypedTest): void {
    const opened = testBrowser.open(context.user, addressOf(context));
    const shown = refusal instanceof ClashRefusal ? testBrowser.reopen(context.user, opened) : opened;
    if (shown) testPages.showTest(context, shown, { typed, refusal });
    else testPages.showList(context, { typed, refusal });
  }

  async function add(context: RequestContext<User>): Promise<void> {
    const [slug, typed, fields] = [context.param('slug'), context.form(testForm), context.form(fieldsForm)];
    try {
      if (fields.preview !== undefined) {
        const job = await testUpload.fromTyped(context.user, slug, typed);
        return problemLayout.follow(context, job, { path: authoringPath(slug, 'tests'), fields });
      }
      const { number, isChanged } = await testEditor.add(context.user, slug, typed);
      reportDone(context, isChanged ? 'added' : 'present', number);
    } catch (error) {
      testPages.showList(context, { typed, refusal: asRefusal(error) });
    }
  }

  async function edit(context: RequestContext<User>): Promise<void> {
    const typed = context.form(testForm);
    try {
      reportDone(context, 'saved', (await testEditor.edit(context.user, addressOf(context), typed)).number);
    } catch (error) {
      showRefused(context, asRefusal(error), typed);
    }
  }

  return [
    get(LIST, 'owner', (context) => testPages.showList(context)),
    post(LIST, 'owner', add, bodyLimitBytes),
    get(ONE, 'owner', (context) =>
      testPages.showTest(context, testBrowser.open(context.user, addressOf(context))),
    ),
    post(ONE, 'owner', edit, bodyLimitBytes),
    post(`${ONE}/delete`, 'owner', async (context) => {
      const address = addressOf(context);
      try {
        await testEditor.changeMany(context.user, { ...address, numbers: [address.number] }, 'delete');
        reportDone(context, 'deleted', address.number);
      } catch (error) {
        showRefused(context, asRefusal(error));
      }
    }),
    ...TEST_FILES.map((file) =>
      get(`${ONE}/${file}`, 'owner', (context) => {
        const address = addressOf(context);
        const path = testBrowser.path(testBrowser.open(context.user, address).test, file);
        context.download(path, testFileName(address.slug, address.number, file));
      }),
    ),
  ];
}

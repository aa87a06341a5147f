import type { User } from '../../accounts/user.ts';
import { TEST_FILES, testFileName } from '../../catalog/problem.ts';
import { withQuery } from '../../http/local-path.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Visit } from '../../http/visit.ts';
import { asRefusal, type Refusal } from '../../refusal.ts';
import type { SiteSettings } from '../../settings.ts';
import { fieldsForm } from '../edit-routes.ts';
import { authoringPath, type ProblemDesk } from '../problem-desk.ts';
import type { Intake } from './intake.ts';
import { ClashRefusal } from './refusals.ts';
import type { TestAddress, TestBrowser } from './test-browser.ts';
import type { TestEditor, TypedTest } from './test-editor.ts';
import { testForm, type TestPages } from './test-pages.ts';

const LIST = '/admin/problems/:slug/tests';
const ONE = `${LIST}/:version/:number`;
/** Two fields, each of which can grow sixfold in a form: a newline travels as `%0D%0A`. */
const MAX_FORM_GROWTH = 12;

function addressOf(visit: Visit): TestAddress {
  return {
    slug: visit.param('slug'),
    version: visit.numberParam('version'),
    number: visit.numberParam('number'),
  };
}

function reportDone(visit: Visit, done: string, test: number): void {
  visit.redirect(withQuery(authoringPath(visit.param('slug'), 'tests'), { done, test }));
}

interface Dependencies {
  desk: ProblemDesk;
  testPages: TestPages;
  testBrowser: TestBrowser;
  testEditor: TestEditor;
  intake: Intake;
  settings: SiteSettings;
}

/** The list of tests, and one test at a time. */
export function testRoutes({
  desk,
  testPages,
  testBrowser,
  testEditor,
  intake,
  settings,
}: Dependencies): Route[] {
  const bodyLimitBytes = settings.typedTestLimitMib * 1024 ** 2 * MAX_FORM_GROWTH;

  /** Only a clash moves the form to the current version, and then the page shows what the other admin saved. */
  function showRefused(visit: Visit<User>, refusal: Refusal, typed?: TypedTest): void {
    const opened = testBrowser.open(visit.user, addressOf(visit));
    const shown = refusal instanceof ClashRefusal ? testBrowser.reopen(visit.user, opened) : opened;
    if (shown) testPages.showTest(visit, shown, { typed, refusal });
    else testPages.showList(visit, { typed, refusal });
  }

  async function add(visit: Visit<User>): Promise<void> {
    const [slug, typed, fields] = [visit.param('slug'), visit.form(testForm), visit.form(fieldsForm)];
    try {
      if (fields.preview !== undefined) {
        const job = await intake.fromTyped(visit.user, slug, typed);
        return desk.follow(visit, job, { path: authoringPath(slug, 'tests'), fields });
      }
      const { number, isChanged } = await testEditor.add(visit.user, slug, typed);
      reportDone(visit, isChanged ? 'added' : 'present', number);
    } catch (error) {
      testPages.showList(visit, { typed, refusal: asRefusal(error) });
    }
  }

  async function edit(visit: Visit<User>): Promise<void> {
    const typed = visit.form(testForm);
    try {
      reportDone(visit, 'saved', (await testEditor.edit(visit.user, addressOf(visit), typed)).number);
    } catch (error) {
      showRefused(visit, asRefusal(error), typed);
    }
  }

  return [
    get(LIST, 'owner', (visit) => testPages.showList(visit)),
    post(LIST, 'owner', add, bodyLimitBytes),
    get(ONE, 'owner', (visit) => testPages.showTest(visit, testBrowser.open(visit.user, addressOf(visit)))),
    post(ONE, 'owner', edit, bodyLimitBytes),
    post(`${ONE}/delete`, 'owner', (visit) => {
      const address = addressOf(visit);
      try {
        testEditor.changeMany(visit.user, { ...address, numbers: [address.number] }, 'delete');
        reportDone(visit, 'deleted', address.number);
      } catch (error) {
        showRefused(visit, asRefusal(error));
      }
    }),
    ...TEST_FILES.map((file) =>
      get(`${ONE}/${file}`, 'owner', (visit) => {
        const address = addressOf(visit);
        const path = testBrowser.path(testBrowser.open(visit.user, address).test, file);
        visit.download(path, testFileName(address.slug, address.number, file));
      }),
    ),
  ];
}

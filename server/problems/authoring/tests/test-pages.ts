import { z } from 'zod';
import type { Fields, Refusal, RequestContext, User } from '../../../platform/index.ts';
import { authoringPath, type ProblemLayout } from '../problem-layout.ts';
import { type OpenTest, type TestBrowser, TESTS_PER_PAGE } from './test-browser.ts';
import type { TypedTest } from './test-editor.ts';

const listQuery = z.object({
  page: z.coerce.number().int().positive().optional().catch(undefined),
  done: z.enum(['added', 'saved', 'present', 'deleted']).optional().catch(undefined),
  test: z.coerce.number().int().positive().catch(1),
});

export const testForm = z
  .object({
    input: z.string().default(''),
    answer: z.string().default(''),
    example: z.string().optional(),
    group: z.string().optional(),
    use: z.literal('reference').optional(),
  })
  .transform(({ example, use, ...texts }): TypedTest => ({
    ...texts,
    isExample: example !== undefined,
    useReference: use !== undefined,
  }));

/** A form to show again: the one for a single test, or the one for many. */
interface Refused {
  typed?: TypedTest;
  bulk?: { values: Fields; checked: number[] };
  refusal: Refusal;
}

export class TestPages {
  readonly #use: { problemLayout: ProblemLayout; testBrowser: TestBrowser };

  constructor(dependencies: { problemLayout: ProblemLayout; testBrowser: TestBrowser }) {
    this.#use = dependencies;
  }

  showList(context: RequestContext<User>, refused?: Refused): void {
    const { problemLayout, testBrowser } = this.#use;
    const { page, done, test } = context.query(listQuery);
    problemLayout.show(context, 'tests', 'problems/authoring/tests', {
      ...testBrowser.list(context.user, context.param('slug'), page ?? Math.ceil(test / TESTS_PER_PAGE)),
      refusal: refused?.refusal,
      typed: refused?.typed ?? testForm.parse(problemLayout.keptFields(context) ?? {}),
      bulk: refused?.bulk,
      done,
      subject: test,
    });
  }

  showTest(context: RequestContext<User>, opened: OpenTest, refused?: Refused): void {
    const { texts, test, address } = opened;
    const stored = {
      input: texts.input.isCut ? '' : texts.input.text,
      answer: texts.answer.isCut ? '' : texts.answer.text,
      isExample: test.isExample,
      group: test.group ?? '',
    };
    this.#use.problemLayout.show(context, 'tests', 'problems/authoring/test', {
      ...opened,
      path: `${authoringPath(address.slug, 'tests')}/${address.version}/${address.number}`,
      refusal: refused?.refusal,
      typed: refused?.typed ?? stored,
    });
  }
}

import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GENERIC_STARTERS } from '../../../server/problems/catalog/starters.ts';
import { type SiteClient, textareaValue, verdictOf } from '../../support/site-client.ts';
import { SOLUTIONS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

/** What `SOLUTIONS.leaky` gives away of test 3, and that test's name and answer. */
const SECRETS = /out70707|err70707|thrown70707|70707 2|70709|telling-name/;

let site: TestSite;
let author: SiteClient;
let rival: SiteClient;
let admin: SiteClient;

beforeAll(async () => {
  const checker = `
    const output = require('fs').readFileSync(0, 'utf8');
    if (output === 'crash\\n') throw new Error('words of the checker');
    process.exit(42);`;
  site = await TestSite.start({
    problems: {
      sum: {},
      strict: { 'hakam.yaml': 'reference: submissions/accepted/reference.js\nfeedback: examples\n' },
      checked: { 'output_validator/check.js': checker },
    },
  });
  [author, rival, admin] = await Promise.all([
    site.register('author'),
    site.register('rival'),
    site.createAdmin(),
  ]);
});
afterAll(() => site.dispose());

/** All that a viewer can fetch about a submission. */
async function everything(viewer: SiteClient, path: string) {
  await viewer.judged(path);
  const files = [1, 2, 3].flatMap((test) => [`${path}/tests/${test}/input`, `${path}/tests/${test}/answer`]);
  const replies = await Promise.all(
    [path, `${path}/live`, `${path}/verdict`, '/submissions', ...files].map((url) => viewer.get(url)),
  );
  return replies.map(({ body }) => body.replace(/<span class=\\?"spaces\\?">( +)<\/span>/g, '$1')).join('\n');
}

describe('the feedback policy', () => {
  it('shows the first failed test by default, and no other hidden test', async () => {
    const seen = await everything(author, await author.submit('sum', SOLUTIONS.leaky));
    for (const text of ['out70707', 'err70707', 'thrown70707', '70707 2', '70709'])
      expect(seen).toContain(text);
    expect(seen).not.toContain('40404');
  });

  it('shows only the verdict, time and memory of a hidden test under "examples"', async () => {
    const path = await author.submit('strict', SOLUTIONS.leaky);
    const seen = await everything(author, path);
    expect(seen).toMatch(/Test 3: RTE, \d+ ms, /);
    expect(seen).not.toMatch(SECRETS);
    expect(await everything(admin, path)).toContain('thrown70707');
  });

  it('hides the exit code of a hidden test too', async () => {
    const source = SOLUTIONS.leaky.replace('throw', 'process.exit(a % 100);');
    expect(await everything(author, await author.submit('sum', source))).toContain('exit code 7');
    expect(await everything(author, await author.submit('strict', source))).not.toContain('exit code 7');
  });

  it('shows a failed example under "examples"', async () => {
    const { body } = await author.judged(await author.submit('strict', SOLUTIONS.wrong));
    expect(body).toMatch(/<mark>3<\/mark>.*<mark>-1<\/mark>/s);
  });

  it('offers only examples for download on the problem page', async () => {
    expect((await rival.get('/problems/sum/examples/1/input')).body).toBe('1 2\n');
    expect((await rival.get('/problems/sum/examples/2/input')).status).toBe(404);
  });
});

describe('a source', () => {
  it.each([
    "console.log('private_words')",
    "throw new Error('private_words')",
    'let private_words, private_words',
  ])('is kept from others, even where %j gets into the result', async (source) => {
    const path = await author.submit('sum', source);
    expect(await everything(author, path)).toContain('private_words');
    expect(await everything(admin, path)).toContain('private_words');
    expect(await everything(rival, path)).not.toContain('private_words');
    const refill = `/problems/sum?from=${path.split('/').at(-1)}`;
    expect(textareaValue(await author.get(refill), 'source')).toBe(source);
    expect(textareaValue(await rival.get(refill), 'source')).toBe(GENERIC_STARTERS.javascript);
    expect(textareaValue(await site.guest().get(refill), 'source')).toBe(GENERIC_STARTERS.javascript);
  });

  it('and its output stay text on the page', async () => {
    const source = "console.log('<img/src=x>'); console.error('<img/src=y>');";
    for (const ending of ['', "throw new Error('<img/src=z>')", `// ${'long '.repeat(200)}`]) {
      const { body } = await author.judged(await author.submit('sum', source + ending));
      expect(body).toContain('&lt;img/src=x&gt;');
      expect(body).not.toContain('<img/');
    }
  });
});

it.each([
  ['uz', 'npm paketlarini yuklab boʻlmaydi'],
  ['en', 'npm packages cannot be loaded'],
  ['ru', 'Пакеты npm подключать нельзя'],
])('says in %s what was forbidden', async (language, advice) => {
  const path = await author.submit('sum', "require('lodash').sum([])");
  await author.judged(path);
  expect((await author.get(path, { 'Accept-Language': language })).body).toContain(
    `<code>lodash</code>: ${advice}`,
  );
});

describe('a judge error', () => {
  it('has its text shown to admins only', async () => {
    const path = await author.submit('checked', "console.log('crash')");
    expect(verdictOf(await author.judged(path))).toBe('JE');
    expect(await everything(author, path)).not.toContain('words of the checker');
    expect((await admin.get('/admin')).body).toContain('words of the checker');
  });

  it('is what lost test files give, and its pages still open', async () => {
    rmSync(join(site.dataDirectory, 'files'), { recursive: true });
    const path = await author.submit('sum', SOLUTIONS.right);
    expect(verdictOf(await author.judged(path))).toBe('JE');
    expect(await everything(author, path)).not.toContain(site.dataDirectory);
    expect((await admin.get('/admin')).body).toContain(`href="${path}"`);
  });
});

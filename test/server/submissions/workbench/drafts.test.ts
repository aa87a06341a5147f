import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GENERIC_STARTERS } from '../../../../server/problems/catalog/starters.ts';
import { type Reply, type SiteClient, textareaValue } from '../../../support/site-client.ts';
import { TestSite } from '../../../support/site.ts';

const OWN_STARTER = 'start(here);\n';

let site: TestSite;
let aziza: SiteClient;
let bobur: SiteClient;
beforeAll(async () => {
  const problems = {
    sum: {},
    tabs: {},
    starter: {},
    again: {},
    long: {},
    other: { 'attachments/templates/javascript/main.js': OWN_STARTER },
  };
  site = await TestSite.start({ problems, settings: { sourceLimitKib: 1 } });
  [aziza, bobur] = await Promise.all([site.register('aziza'), site.register('bobur')]);
});
afterAll(() => site.dispose());

const sourceAt = async (client: SiteClient, slug: string) =>
  textareaValue(await client.get(`/problems/${slug}`), 'source');

describe('a draft', () => {
  const save = (client: SiteClient, author: string, source: string) =>
    client.post('/problems/sum/draft', { source, language: 'typescript', author });

  it('belongs to one account and one problem', async () => {
    await save(aziza, 'aziza', '\nhalf(\r\n');
    expect(await sourceAt(aziza, 'sum')).toBe('\nhalf(\n');
    expect(await sourceAt(aziza, 'other')).toBe(OWN_STARTER);
    expect(await sourceAt(bobur, 'sum')).toBe(GENERIC_STARTERS.javascript);
  });

  it("is not overwritten by a tab that the PC's last user left open", async () => {
    await save(bobur, 'bobur', 'his');
    expect((await save(bobur, 'aziza', 'hers')).status).toBe(409);
    expect(await sourceAt(bobur, 'sum')).toBe('his');
  });

  it('stays as it was when a newer one is too large', async () => {
    await save(aziza, 'aziza', 'small');
    expect((await save(aziza, 'aziza', 'x'.repeat(1025))).status).toBe(413);
    expect(await sourceAt(aziza, 'sum')).toBe('small');
  });

  it('is not hidden by the starter code that a guest left untouched', async () => {
    const { location } = await site
      .guest()
      .post('/problems/other/hold', { source: OWN_STARTER, language: 'javascript' });
    expect(location).toBe('/login?next=%2Fproblems%2Fother');
  });
});

describe('earlier drafts', () => {
  const baseOf = ({ body }: Reply) => /name="base" value="(.*?)"/.exec(body)![1]!;
  const history = async (slug: string, client = aziza) =>
    [...(await client.get(`/problems/${slug}/drafts`)).body.matchAll(/<samp>(.*?)<\/samp>/gs)].map(
      ([, text]) => text,
    );

  /** An open page, which saves as its script does, or runs as a plain form does. */
  async function openPage(slug: string, query = '') {
    const reply = await aziza.get(`/problems/${slug}${query}`);
    const fields = {
      author: 'aziza',
      language: 'javascript',
      base: baseOf(reply),
      source: textareaValue(reply, 'source')!,
      input: textareaValue(reply, 'input')!,
    };
    return {
      reply,
      run: () => aziza.post(`/problems/${slug}/run`, fields),
      async type(changes: Partial<typeof fields>) {
        const saved = await aziza.post(`/problems/${slug}/draft`, Object.assign(fields, changes));
        fields.base = JSON.parse(saved.body).base;
      },
    };
  }

  it('leave a newer draft in place when an older tab runs, or changes only its input', async () => {
    const older = await openPage('tabs');
    await older.type({ source: '// first' });
    await (await openPage('tabs')).type({ source: '// first and second' });
    await older.run();
    await older.type({ input: '5 6' });
    expect(await sourceAt(aziza, 'tabs')).toBe('// first and second');

    await older.type({ source: '// first and third' });
    expect(await history('tabs')).toEqual(['// first and third', '// first and second', '// first']);
    expect(await history('tabs', bobur)).toEqual([]);
  });

  it('leave it in place when an older tab only changes to another language’s starter code', async () => {
    const older = await openPage('starter');
    await (await openPage('starter')).type({ source: '// an hour of work' });
    await older.type({ language: 'python', source: GENERIC_STARTERS.python });
    expect(await sourceAt(aziza, 'starter')).toBe('// an hour of work');
  });

  it('keep the draft that an opened submission replaces, and give it back', async () => {
    const id = /\d+$/.exec(await aziza.submit('again', '// sent'))![0];
    await (await openPage('again')).type({ source: '// an hour of work' });
    const opened = await openPage('again', `?from=${id}`);
    expect(opened.reply.body).toContain('data-set-aside');
    await opened.run();
    expect(await sourceAt(aziza, 'again')).toBe('// an hour of work');

    await opened.type({ source: '// sent, mended' });
    const link = /href="([^"]*draft=\d+)/.exec((await aziza.get('/problems/again/drafts')).body)![1]!;
    expect(textareaValue(await aziza.get(link), 'source')).toBe('// an hour of work');
    expect(textareaValue(await bobur.get(link), 'source')).toBe(GENERIC_STARTERS.javascript);
  });

  it('are not made by each keystroke, and the oldest of too many goes', async () => {
    const page = await openPage('long');
    for (const source of ['abc', 'abcd', 'abcde', 'abcdef', 'abcde']) await page.type({ source });
    expect(await history('long')).toEqual(['abcde', 'abc']);
    const rewrites = Array.from({ length: 25 }, (_, index) => String.fromCharCode(65 + index).repeat(3));
    for (const source of rewrites) await page.type({ source });
    expect(await history('long')).toEqual(rewrites.slice(-21).reverse());
  });
});

describe('an opened file', () => {
  const open = async (name: string, content: Buffer) =>
    JSON.parse((await aziza.post('/source-file', { name, base64: content.toString('base64') })).body);

  it.each([
    ['UTF-8', Buffer.from('// да\n1')],
    ['UTF-8 with a BOM and CRLF', Buffer.from('\uFEFF// да\r\n1')],
    ['UTF-16', Buffer.from('\uFEFF// да\r\n1', 'utf16le')],
    ['Windows-1251', Buffer.from('// \xe4\xe0\r\n1', 'latin1')],
  ])('reads the same in %s', async (_, content) => {
    expect(await open('A.TS', content)).toEqual({ source: '// да\n1', language: 'typescript' });
  });

  it('is refused when it is no text, or too large', async () => {
    expect((await open('a.js', Buffer.from('PK\x03\x04\0\0\0'))).refusal).toContain('not text');
    expect((await open('a.js', Buffer.alloc(1025, 'x'))).refusal).toContain('the limit is 1 KiB');
  });
});

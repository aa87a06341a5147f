import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { GENERIC_STARTERS } from '../../../../server/problems/catalog/starters.ts';
import { type SiteClient, textareaValue } from '../../../support/site-client.ts';
import { TestSite } from '../../../support/site.ts';

const OWN_STARTER = 'start(here);\n';

let site: TestSite;
let aziza: SiteClient;
let bobur: SiteClient;
beforeAll(async () => {
  const problems = { sum: {}, other: { 'attachments/templates/javascript/main.js': OWN_STARTER } };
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

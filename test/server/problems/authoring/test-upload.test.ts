import { once } from 'node:events';
import { existsSync, readdirSync, utimesSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { sweepFiles } from '../../../../server/site/file-sweeper.ts';
import { openDatabase, openFiles } from '../../../../server/platform/database/open.ts';
import { countsOf, SUM, useAuthoring } from '../../../support/authoring.ts';
import { editsOf } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { zipOf } from '../../../support/zips.ts';

const [UPLOAD, GENERATE] = [`${SUM}/tests/upload`, `${SUM}/tests/generate`];

const authoring = useAuthoring();
const upload = async (files: Record<string, string | Buffer>, fields = {}) =>
  authoring.admin.job(await authoring.admin.upload(UPLOAD, files, fields));
const uploadsLeft = () => {
  const folder = join(authoring.site.dataDirectory, 'uploads');
  return existsSync(folder) ? readdirSync(folder) : [];
};

describe('an upload', () => {
  const MIXED = {
    't/10.in': '10 10',
    't/2.in': Buffer.from('\uFEFF2 2\r\n', 'utf16le'),
    't/2.out': '\uFEFF4\r\n',
    't/3.in': 'three\n',
    't/4.in': '4 4\n',
    't/4.out': '9\n',
    't/5.in': '1 2\n',
    't/6.in': '2 2\n',
    't/7.out': '7\n',
    't/<notes>.md': '',
  };

  it.each([
    ['a zip', { 'Testlar.ZIP': zipOf(MIXED) }],
    ['many files', MIXED],
  ])('of %s is previewed, and stored only when confirmed', async (_, files) => {
    const job = await upload(files);
    expect(countsOf(job)).toEqual({
      'invalid-input': 1,
      'answer-disagrees': 1,
      duplicate: 2,
      filled: 1,
      ready: 1,
    });
    for (const text of [
      'line 1: expected',
      'UTF-16',
      'Line ends',
      't/7.out',
      '&lt;notes&gt;.md',
      'Same input as sample/1',
      'Add 2 tests',
    ]) {
      expect(job.body).toContain(text);
    }
    await vi.waitFor(() => expect([authoring.versions(), uploadsLeft()]).toEqual([1, []]), 30_000);
    await authoring.admin.post(`${job.location}/apply`, { choice: 'reference' });
    expect(authoring.names().slice(3)).toEqual(['secret/2', 'secret/4', 'secret/10']);
    expect([await authoring.stored(4), await authoring.stored(5)]).toEqual([
      ['2 2\n', '4\n'],
      ['4 4\n', '8\n'],
    ]);
  });

  it('leaves a disputed answer out unless the reference answer is chosen', async () => {
    await authoring.admin.post(`${(await upload(MIXED)).location}/apply`);
    expect(authoring.names().slice(3)).toEqual(['secret/2', 'secret/10']);
  });

  it('replaces the tests and makes subtasks, and its download uploads as the same tests', async () => {
    const options = { replace: 'on', subtasks: 'on' };
    const first = await upload(
      { 'sample1.in': '1 2', '1-1.in': '1 1', '2-1.in': '2 1', '2-2.in': '2 2' },
      options,
    );
    expect(first.body).toContain('>Remove all the present tests (3) and add 4 tests</button>');
    await authoring.admin.post(`${first.location}/apply`);
    const contents = () =>
      authoring.tests().map((test) => [test.is_example, test.group_name, test.input_hash, test.answer_hash]);
    const before = contents();
    expect(before.map(([, group]) => group)).toEqual([null, '1', '2', '2']);
    const zip = await authoring.admin.download(`${SUM}/versions/2/tests.zip`);
    await authoring.admin.post(`${(await upload({ 'all.zip': zip }, options)).location}/apply`);
    expect([authoring.versions(), contents()]).toEqual([3, before]);
  });

  it('that is bad is refused by name, and leaves nothing', async () => {
    const cases: [Record<string, string | Buffer>, string][] = [
      [{ 'a.zip': 'PK' }, 'a.zip: the zip is damaged'],
      [{ 'a.zip': zipOf([{ name: '1.in', isEncrypted: true }]) }, '1.in: the zip needs a password'],
      [{ 'a.zip': zipOf({ '../../1.in': '1 1' }) }, '../../1.in: the path or link leads outside'],
      [{ '../../1.in': '1 1' }, '../../1.in: the path or link leads outside'],
      [{ '1.in': '1 1', '1.in/2.in': '2 2' }, '1.in/2.in: the name occurs twice'],
      [{ 'a.zip': '', 'b.zip': '' }, 'one zip at a time'],
      [{ 'tests.rar': 'Rar!' }, 'tests.rar: only zip archives are read'],
      [{ 'notes.md': '' }, 'No test was found'],
    ];
    for (const [files, text] of cases) expect((await upload(files)).body).toContain(text);
    expect((await authoring.admin.upload(UPLOAD, {}, { replace: 'on' })).body).toMatch(
      /at least one file.*name="replace" checked/s,
    );
    await vi.waitFor(() => expect([authoring.versions(), uploadsLeft()]).toEqual([1, []]), 30_000);
  });

  it('that is cut off leaves nothing', async () => {
    const headers = {
      Cookie: authoring.admin.cookieHeader,
      'Content-Type': 'multipart/form-data; boundary=b',
      'Content-Length': 1e6,
    };
    const sending = request(authoring.admin.url + UPLOAD, { method: 'POST', headers });
    sending.write('--b\r\nContent-Disposition: form-data; name="files"; filename="1.in"\r\n\r\n1 1');
    await vi.waitFor(() => expect(uploadsLeft()).toHaveLength(1), 30_000);
    await once(sending.destroy(), 'error');
    await vi.waitFor(() => expect(uploadsLeft()).toEqual([]), 30_000);
    expect(authoring.versions()).toBe(1);
  });

  it('that is discarded loses its files at the next sweep after a day', async () => {
    await authoring.admin.post(`${(await upload({ '1.in': '123 321' })).location}/discard`);
    const [database, files] = [
      openDatabase(authoring.site.dataDirectory),
      openFiles(authoring.site.dataDirectory),
    ];
    const paths = () =>
      readdirSync(files.directory, { recursive: true, encoding: 'utf8' }).filter((name) => name.length > 2);
    await sweepFiles(database, files);
    expect(paths()).toHaveLength(8);
    for (const path of paths()) utimesSync(join(files.directory, path), 0, 0);
    await sweepFiles(database, files).finally(() => database.close());
    expect([paths().length, await authoring.admin.verdict('sum', SOLUTIONS.right)]).toEqual([6, 'AC']);
  });
});

describe('a generator', () => {
  const generate = (fields: Record<string, string>) =>
    authoring.admin.post(GENERATE, { generator: 'random', ...fields });

  it('gives the same bytes for the same seeds, size and arguments', async () => {
    await authoring.admin.edit(`${SUM}/programs/generator`, {
      source: 'print(Math.floor(Math.random() * process.argv[3]), process.argv[4])',
    });
    await authoring.admin.post(
      `${(await authoring.admin.job(await generate({ seeds: '1 – 3', args: '7' }))).location}/apply`,
    );
    expect(authoring.names().slice(3)).toEqual([1, 2, 3].map((seed) => `secret/random-1000-7-${seed}`));
    expect(countsOf(await authoring.admin.job(await generate({ seeds: '2-3, 9', args: '7' })))).toEqual({
      duplicate: 2,
      filled: 1,
    });
  });

  it('is refused for a bad range or size, and its crash names the seed', async () => {
    await authoring.admin.edit(`${SUM}/programs/generator`, {
      source: `if (process.argv[2] === '2') null.x; print(1, 1)`,
    });
    for (const wrong of [
      { seeds: '5-1' },
      { seeds: '' },
      { seeds: '1-999999999999' },
      { seeds: '1', size: '1001' },
    ]) {
      expect((await generate(wrong as Record<string, string>)).status).toBe(400);
    }
    const job = await authoring.admin.job(await generate({ seeds: '1-3' }));
    expect(job.body).toMatch(/random-1000-2: the generator failed.*line 1/s);
  });

  it('lets a submission go first, shows its progress, and can be cancelled', async () => {
    await authoring.admin.edit(`${SUM}/programs/generator`, {
      source: 'setTimeout(() => print(process.argv[2], 1), 100)',
    });
    const { location } = await generate({ seeds: '1-5000' });
    await vi.waitFor(
      async () => expect((await authoring.admin.get(location)).body).toMatch(/value="\d+" max="5000"/),
      30_000,
    );
    expect(await authoring.admin.verdict('sum', SOLUTIONS.right)).toBe('AC');
    expect((await authoring.admin.get(`${SUM}/settings`)).body).toContain('In progress');
    expect((await authoring.admin.job(await authoring.admin.post(`${location}/discard`))).state).toBe(
      'discarded',
    );
    await authoring.admin.post(`${location}/apply`);
    expect(authoring.versions()).toBe(2);
  });
});

it('previews a typed test, and hands the text back', async () => {
  const job = await authoring.admin.job(
    await authoring.admin.post(`${SUM}/tests`, { input: '600 66', preview: '' }),
  );
  expect([job.body.includes('>666<'), authoring.versions()]).toEqual([true, 1]);
  expect(editsOf(await authoring.admin.get(`${SUM}/tests?job=${job.location.split('/').at(-1)}`)).input).toBe(
    '600 66',
  );
  await authoring.site.restart();
  await authoring.admin.post(`${job.location}/apply`);
  expect(await authoring.stored(4)).toEqual(['600 66\n', '666\n']);
});

describe('many tests at once', () => {
  it('are moved, marked and deleted, by the numbers that the admin saw', async () => {
    await authoring.bulk({ action: 'move', checked: '3', position: '1' });
    expect(authoring.names()).toEqual(['sample/1', 'secret/b-telling-name', 'secret/a-small']);
    await authoring.bulk({ action: 'example', numbers: '2' }, 1);
    expect((await authoring.admin.get('/problems/sum')).body).toContain('40404');
    await authoring.bulk('action=delete&checked=1&checked=3');
    expect(authoring.names()).toEqual(['secret/a-small']);
  });

  it('are refused whole, with the choice kept', async () => {
    const wrongs = [
      'action=delete',
      'action=delete&numbers=1-3',
      'action=delete&numbers=2-4',
      'action=move&checked=2&position=x',
    ];
    const replies = await Promise.all(wrongs.map((fields) => authoring.bulk(fields)));
    expect(replies.map(({ status }) => status)).toEqual([400, 409, 404, 400]);
    expect([replies[3]!.body.includes('value="2" checked'), authoring.versions()]).toEqual([true, 1]);
  });
});

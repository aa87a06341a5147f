// schema-6.zip is a data folder that release 0.1.0 wrote through its pages. It was copied as a power cut would
// leave it: one submission is being judged, and another is still only in the write-ahead log.
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { extractZip, packagePath } from '../../../../judge/index.ts';
import { Database } from '../../../../server/platform/database/database.ts';
import { MIGRATIONS, openDatabase } from '../../../../server/platform/database/open.ts';
import { backUp } from '../../../../server/index.ts';
import { ApiClient } from '../../../support/api-client.ts';
import { editsOf, verdictOf } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { inDatabase, TestSite } from '../../../support/site.ts';
import { contentOf, type Table, tablesOf } from '../../../support/tables.ts';

let site: TestSite;
let data: string;
let tables: Table[];
let released: unknown;

beforeAll(async () => {
  site = await TestSite.start({ problems: {} });
  const [original, zip] = [
    join(site.folder, 'original'),
    packagePath('test/server/platform/database/schema-6.zip'),
  ];
  await extractZip(zip, original, { name: zip });
  cpSync(original, (data = join(site.folder, 'upgraded')), { recursive: true });
  tables = inDatabase(original, tablesOf);
  released = inDatabase(original, (database) => contentOf(database, tables));
});
afterAll(() => site.dispose());

it('is backed up without being upgraded', async () => {
  const original = join(site.folder, 'original');
  expect(await backUp(original, site.folder)).toMatchObject({ users: 2, submissions: 7, lost: [] });
  expect(inDatabase(original, (database) => database.one('PRAGMA user_version'))).toEqual({
    user_version: 6,
  });
});

it('keeps every value through all the migrations', () => {
  const database = openDatabase(data);
  expect(database.one('PRAGMA user_version')).toEqual({ user_version: readdirSync(MIGRATIONS).length });
  expect(contentOf(database, tables)).toEqual(released);
  expect(database.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  expect(database.all('PRAGMA foreign_key_check')).toEqual([]);
  database.close();
});

it('is copied as it was, once, before the first migration', () => {
  openDatabase(data).close();
  expect(readdirSync(data).filter((name) => name.includes('schema'))).toEqual(['hakam.schema-6.sqlite']);
  const copy = new Database(join(data, 'hakam.schema-6.sqlite'));
  expect([copy.one('PRAGMA user_version'), contentOf(copy, tables)]).toEqual([{ user_version: 6 }, released]);
  copy.close();
});

it('serves its accounts, problems and results, and judges what was waiting', async () => {
  await site.restart({ problems: {}, settings: { dataDirectory: data } });
  const [ali, teacher] = [
    await site.guest().enter('/login', 'ali'),
    await site.guest().enter('/login', 'teacher'),
  ];
  const verdicts = [];
  for (let id = 1; id <= 7; id++) verdicts.push(verdictOf(await ali.judged(`/submissions/${id}`)));
  expect(verdicts).toEqual(['AC', 'RTE', 'WA', 'WA', 'CE', 'AC', 'WA']);
  expect(await ali.verdict('parts', SOLUTIONS.right)).toBe('AC');

  const api = await ApiClient.of(ali);
  expect((await api.get('/submissions/2')).json.tests[2].input.text).toBe('70707 2\n');
  expect((await api.get('/submissions/3')).json.score).toBe(25);
  for (const [client, path, text] of [
    [ali, '/problems?q=сумма', '/problems/sum'],
    [ali, '/problems/parts', 'qoralama: oʻzgarmas'],
    [teacher, '/problems/sum/images/figure.svg', '<svg'],
    [ali, '/problems/sum/golf', '/users/ali'],
    [teacher, '/admin', 'Черновик'],
    [teacher, '/admin/problems/sum/versions/2', 'secret/added-2'],
    [teacher, '/admin/problems/checked/programs/generator?key=random', 'value="random"'],
    [teacher, '/admin/log', 'teacher'],
  ] as const) {
    const { status, body } = await client.get(path);
    expect([path, status, body.includes(text)]).toEqual([path, 200, true]);
  }
  expect((await site.guest().get('/register')).status).toBe(403);
});

it('keeps the numbers of its versions, and can undo the first edit after the upgrade', async () => {
  const teacher = await site.guest().enter('/login', 'teacher');
  const base = '/admin/problems/sum';
  const [{ last }] = inDatabase(data, (database) =>
    database.all<{ last: number }>(
      "SELECT version AS last FROM problems JOIN test_sets ON test_sets.id = test_set_id WHERE slug = 'sum'",
    ),
  );
  const before = editsOf(await teacher.get(`${base}/statement`));
  await teacher.edit(`${base}/statement`, { 'text-en': 'Spoiled.' });
  expect((await teacher.get(`${base}/versions/${last + 1}`)).body).toContain('+Spoiled.');
  await teacher.post(`${base}/versions/${last}/roll-back`, { latest: String(last + 1) });
  expect(editsOf(await teacher.get(`${base}/statement`))).toEqual(before);
});

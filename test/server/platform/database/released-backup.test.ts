// backup-12.zip is what `hakam backup` wrote at schema 12: a class with marks, and a contest that ended frozen.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { packagePath } from '../../../../judge/index.ts';
import { AssignmentStore } from '../../../../server/classes/assignments/assignment-store.ts';
import { extended } from '../../../../server/classes/assignments/assignment.ts';
import { MarkStore } from '../../../../server/classes/gradebook/mark-store.ts';
import { MemberStore } from '../../../../server/classes/member-store.ts';
import { restore } from '../../../../server/index.ts';
import { openDatabase } from '../../../../server/platform/database/open.ts';
import { ApiClient } from '../../../support/api-client.ts';
import { rowsOf } from '../../../support/contests.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { inDatabase, TestSite } from '../../../support/site.ts';
import { contentOf, tablesOf } from '../../../support/tables.ts';

let site: TestSite;
let data: string;

beforeAll(async () => {
  site = await TestSite.start({ problems: {} });
  await restore(
    packagePath('test/server/platform/database/backup-12.zip'),
    (data = join(site.folder, 'restored')),
  );
});
afterAll(() => site.dispose());

it('keeps every value through the later migrations', () => {
  const tables = inDatabase(data, tablesOf);
  const released = inDatabase(data, (database) => contentOf(database, tables));
  expect(tables.find(({ name }) => name === 'submissions')?.columns).toContain('is_secret');
  const database = openDatabase(data);
  const renamed = tables.map((table) => ({
    ...table,
    columns: table.columns.replace('is_secret', 'is_frozen'),
  }));
  expect(contentOf(database, renamed)).toEqual(released);
  expect(database.all('PRAGMA foreign_key_check')).toEqual([]);
  database.close();
});

it('keeps its freeze, and then reveals it into the standings, marks and counts', async () => {
  await site.restart({ problems: {}, settings: { dataDirectory: data } });
  const logIn = async (username: string) => {
    const page = await site.guest().enter('/login', username);
    return { page, api: await ApiClient.of(page) };
  };
  const [jury, tutor, ali] = [await logIn('jury'), await logIn('tutor'), await logIn('ali')];
  const seen = async () => [
    await rowsOf(ali, 'round'),
    (await tutor.api.get('/submissions/3/source')).status,
    (await ali.api.get('/problems')).json.items[0].solverCount,
    (await ali.page.get('/problems/sum/golf')).body.includes('/users/bek'),
  ];
  expect(await seen()).toEqual([['1 ali 1 10', '2 bek 0 0'], 404, 1, false]);
  expect((await jury.api.get('/contests/round')).json.languages).toEqual(['javascript', 'typescript']);
  await jury.api.post('/contests/round/reveal', { extent: 'all' });
  expect(await seen()).toEqual([['1 bek 2 160', '2 ali 1 10'], 200, 2, true]);
  expect((await tutor.page.get('/assignments/1')).body.match(/data-mark="\d+"/g)).toEqual([
    'data-mark="100"',
    'data-mark="40"',
  ]);
  expect(await ali.page.verdict('secret', SOLUTIONS.right)).toBe('AC');
});

it('keeps what its extensions meant, and finds a removed student by their mark', async () => {
  const folder = join(site.folder, 'second');
  await restore(packagePath('test/server/platform/database/backup-12.zip'), folder);
  inDatabase(folder, (released) =>
    released.runScript(`UPDATE assignments SET late_rule = 'flag', closes_at = due_at + 1000;
      REPLACE INTO extensions SELECT 1, user_id, (SELECT due_at + 5000 FROM assignments) FROM class_members;
      DELETE FROM class_members WHERE user_id = (SELECT id FROM users WHERE username = 'bek')`),
  );
  const database = openDatabase(folder);
  const assignment = new AssignmentStore(database).find(1)!;
  const [former] = new MemberStore(database).list(assignment.classId).filter(({ leftAt }) => leftAt);
  const { dueAt, closesAt } = extended(assignment, new MarkStore(database).extension(1, former!.id));
  expect([former!.username, dueAt - assignment.dueAt, closesAt - dueAt]).toEqual(['bek', 5000, 0]);
  database.close();
});

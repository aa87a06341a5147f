import { afterAll, beforeAll, expect, it } from 'vitest';
import { countsOf } from '../../../support/authoring.ts';
import { assign, createClass, inHours, registerTeacher } from '../../../support/classes.ts';
import { DISGUISED, HONEST, ORIGINAL } from '../../../support/copies.ts';
import type { Reply, SiteClient } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

let site: TestSite;
let teacher: SiteClient;
let students: Record<'Ali' | 'Vali' | 'Zebo', SiteClient>;
let assignment: string;

const pairLinks = ({ body }: Reply) =>
  [...body.matchAll(/href="([^"]*left=[^"]*)"/g)].map(([, link]) => link!.replaceAll('&amp;', '&'));

const compared = (path: string) => teacher.getFinished(path);

beforeAll(async () => {
  site = await TestSite.start();
  teacher = await registerTeacher(site, 'tutor');
  students = {
    Ali: await site.register('u1'),
    Vali: await site.register('u2'),
    Zebo: await site.register('u3'),
  };
  assignment = await assign(teacher, await createClass(teacher, '7-A', students));
  const times = { timeZone: 'Asia/Tashkent', startsAt: inHours(-1), endsAt: inHours(1) };
  await teacher.post('/new-contest', {
    slug: 'round',
    'title.en': 'Round',
    'problem.A': 'sum',
    rules: 'icpc',
    admission: 'open',
    ...times,
  });
  for (const student of Object.values(students)) await student.post('/contests/round/join');
  await students.Vali.verdict('sum', ORIGINAL);
  await students.Zebo.verdict('sum', HONEST);
  await students.Ali.verdict('sum', DISGUISED, 'typescript');
});
afterAll(() => site.dispose());

it('shows a copy beside its original, and changes no mark', async () => {
  const links = pairLinks(await compared(`${assignment}/similarity`));
  expect(links).toEqual([`${assignment}/similarity?problem=sum&left=1&right=3`]);
  const { body } = await compared(links[0]!);
  expect(body).toMatch(
    /100%.*Vali.*<mark[^>]*>function add.*Ali.*All my own &lt;work&gt;.*<mark[^>]*>function plus/s,
  );
  expect((await teacher.get(assignment)).body.match(/data-mark="100"/g)).toHaveLength(3);
});

it('covers a contest, by each contestant’s first accepted solution', async () => {
  await students.Ali.verdict('sum', HONEST);
  const links = pairLinks(await compared('/contests/round/similarity'));
  expect(links).toEqual(['/contests/round/similarity?problem=sum&left=1&right=3']);
  expect((await compared(links[0]!)).body).toMatch(/Vali \(u2\).*function add.*Ali \(u1\)/s);
});

it('compares the same solutions once', async () => {
  const before = site.count('jobs');
  expect([pairLinks(await compared(`${assignment}/similarity`)).length, site.count('jobs')]).toEqual([
    1,
    before,
  ]);
});

it('shows no code from outside the class', async () => {
  const outside = await (await site.register('outsider')).submit('sum', ORIGINAL);
  const reply = await teacher.get(`${assignment}/similarity?left=1&right=${outside.split('/')[2]}`);
  expect(reply.status).toBe(404);
});

it('goes on without a source that cannot be read', async () => {
  site.sql('DELETE FROM jobs RETURNING 1');
  site.sql('UPDATE submission_sources SET text = ? WHERE submission_id = 2 RETURNING 1', '('.repeat(100_000));
  const reply = await compared(`${assignment}/similarity`);
  expect(pairLinks(reply)).toHaveLength(1);
  expect(reply.body).toContain('data-count="unread 1"');
});

it('names what is too short to compare, and lists its exact copies with how common they are', async () => {
  const short = SOLUTIONS.right;
  const sources = { Anvar: short, Bobur: `  ${short}\n\n`, Dilya: `${short} // mine`, Elyor: short };
  const clients: Record<string, SiteClient> = {};
  for (const [name, source] of Object.entries(sources)) {
    clients[name] = await site.register(name);
    await clients[name].verdict('sum', source);
  }
  const { Elyor: _, ...members } = clients;
  const reply = await compared(
    `${await assign(teacher, await createClass(teacher, '7-B', members))}/similarity`,
  );
  expect(countsOf(reply)).toEqual({ compared: 0, short: 3 });
  expect(reply.body).not.toContain('no two share');
  const groups = reply.body.match(/data-identical.*?<\/section>/gs);
  expect(groups).toEqual([expect.stringMatching(/2 of 3.*style: 1\..*this text: 1\..*Anvar.*Bobur/s)]);
});

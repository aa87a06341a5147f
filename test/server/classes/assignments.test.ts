import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Facts } from '../../../server/access/index.ts';
import {
  assign,
  assignmentFields,
  createClass,
  HOUR_MS,
  inHours,
  refusalOf,
  refusedField,
  registerTeacher,
} from '../../support/classes.ts';
import { editsOf, type Reply, type SiteClient } from '../../support/site-client.ts';
import { GOLF, SOLUTIONS, SUBTASKS } from '../../support/site-problems.ts';
import { inDatabase, TestSite } from '../../support/site.ts';

let site: TestSite;
let admin: SiteClient;
let teacher: SiteClient;
let ali: SiteClient;
let vali: SiteClient;
let zebo: SiteClient;
let path: string;

const idOf = (table: string, column: string, value: string) =>
  site.sql<{ id: number }>(`SELECT id FROM ${table} WHERE ${column} = ?`, value)[0]!.id;
const accessTo = (username: string, slug: string) =>
  inDatabase(site.dataDirectory, (database) => {
    const user = { id: idOf('users', 'username', username), username, role: 'user' } as const;
    return new Facts(database).problemNamed(user, slug)!.homework;
  });
const marksIn = async (client: SiteClient, page: string) =>
  [...(await client.get(page)).body.matchAll(/data-mark="(.*?)"/g)].map(([, mark]) => mark);
const edit = (assignment: string, changes: Record<string, string>) =>
  teacher.post(`${assignment}/edit`, assignmentFields(changes));

beforeAll(async () => {
  site = await TestSite.start({ problems: { sum: {}, parts: SUBTASKS, told: GOLF, secret: {} } });
  admin = await site.createAdmin();
  await admin.post('/admin/problems/secret/hide');
  teacher = await registerTeacher(site, 'tutor');
  [ali, vali, zebo] = await Promise.all([site.register('ali'), site.register('vali'), site.register('zebo')]);
  path = await createClass(teacher, '7-A', { Zebo: zebo, Vali: vali, Ali: ali });
});
afterAll(() => site.dispose());

describe('the form', () => {
  it.each<[string, Record<string, string>]>([
    ['title', { title: '  ' }],
    ['dueAt', { startsAt: inHours(2), dueAt: inHours(1) }],
    ['dueAt', { dueAt: '2031-02-30T10:00' }],
    ['startsAt', { startsAt: '' }],
    ['closesAt', { lateRule: 'flag', closesAt: inHours(1) }],
    ['percentADay', { lateRule: 'deduct', percentADay: '0' }],
    ['percentADay', { lateRule: 'deduct', percentADay: '1e2' }],
    ['others', { others: 'absent' }],
    ['others', { others: 'secret' }],
    ['problems', { problems: 'secret' }],
  ])('names %s, keeps what was typed and creates nothing: %#', async (field, changes) => {
    const fields = assignmentFields({ instructions: 'Mind <the> gap', ...changes });
    const reply = await teacher.post(`${path}/new-assignment`, fields);
    expect([reply.status, refusedField(reply)]).toEqual([400, field]);
    expect(editsOf(reply)).toMatchObject({
      title: fields.title,
      dueAt: fields.dueAt,
      instructions: fields.instructions,
    });
    expect(reply.body).not.toContain('type="checkbox" name="problems" value="secret"');
    expect(site.count('assignments')).toBe(0);
  });

  it('reads times in the site’s zone, and shows nothing to students before the start', async () => {
    const times = { startsAt: '2099-03-01T10:00', dueAt: '2099-03-02T10:00' };
    const assignment = await assign(teacher, path, {
      ...times,
      others: 'http://school/problems/parts?lang=uz, SUM',
    });
    expect(site.sql('SELECT starts_at AS at FROM assignments')).toEqual([{ at: Date.UTC(2099, 2, 1, 5) }]);
    expect(site.count('assignment_problems')).toBe(2);
    expect((await ali.get(assignment)).status).toBe(404);
    for (const page of ['/', path]) expect((await ali.get(page)).body).not.toContain('Sums');
    await teacher.post(`${assignment}/delete`);
    expect(site.count('assignment_problems')).toBe(0);
  });

  it('starts a copy from the original, with new dates if its own have passed', async () => {
    const original = await assign(teacher, path, {
      title: 'Old',
      dueAt: inHours(-1),
      lateRule: 'deduct',
      percentADay: '25 %',
    });
    const reply = await teacher.get(
      `${await createClass(teacher, '7-B')}/new-assignment?copy=${original.split('/')[2]}`,
    );
    const copy = editsOf(reply);
    expect(copy).toMatchObject({ title: 'Old', lateRule: 'deduct', percentADay: '25' });
    expect(copy.dueAt! > inHours(24)).toBe(true);
    expect(reply.body.match(/\w+(?=" checked)/g)).toEqual(['sum']);
    await teacher.post(`${original}/delete`);
  });
});

describe('the gradebook', () => {
  let assignment: string;

  beforeAll(async () => {
    assignment = await assign(teacher, path, { others: 'parts' });
    await ali.verdict('sum', `${SOLUTIONS.right} // by <ali>`);
    await ali.verdict('parts', SOLUTIONS.flawed);
    await vali.verdict('sum', SOLUTIONS.wrong);
    await vali.verdict('sum', SOLUTIONS.leaky);
    await zebo.verdict('sum', SOLUTIONS.leaky);
    await zebo.verdict('parts', 'let let');
  });

  it('has students by problems, and opens onto the code', async () => {
    expect(await marksIn(teacher, assignment)).toEqual(['100', '25', '0', '', '0', '0']);
    expect(await marksIn(ali, assignment)).toEqual(['100', '25']);
    expect((await teacher.get('/submissions/1')).body).toContain('by &lt;ali&gt;');
    expect((await teacher.get(`${assignment}/students/ali`)).body).toContain('// by &lt;ali&gt;');
    expect((await ali.get('/')).body).toMatch(/What is due.*Sums.*1 of 2/s);
  });

  it('shows which test stops most of the class', async () => {
    const { body } = await teacher.get(assignment);
    const failures = [...body.matchAll(/data-common-failure><b>(.*?)<\/b>(.*?)</g)].map(
      ([, test, count]) => test! + count!,
    );
    expect(failures).toEqual(['Test 3: 2 students', 'Test 2: 1 student', 'Does not compile: 1 student']);
  });

  it('counts a submission by when it was received, not when it was judged', async () => {
    const resume = site.pauseJudging();
    const submission = await vali.submit('sum', SOLUTIONS.right);
    site.sql('UPDATE submissions SET created_at = created_at - ? RETURNING id', 30 * HOUR_MS);
    await edit(assignment, { others: 'parts', dueAt: inHours(-29) });
    expect((await vali.get(assignment)).body).toContain('being judged');
    resume();
    await vali.judged(submission);
    expect(await marksIn(vali, assignment)).toEqual(['100', '']);
  });

  it('follows the late rule, and one student’s extension', async () => {
    await zebo.verdict('sum', SOLUTIONS.right);
    expect(await marksIn(zebo, assignment)).toEqual(['0', '0']);
    expect((await zebo.get(assignment)).body).toMatch(/what you send now earns nothing.*sent too late/s);
    expect((await teacher.get(`${assignment}/gradebook.csv?lang=en`)).body).toMatch(
      /zebo.*Sum: sent too late/,
    );
    expect((await zebo.get('/')).body).not.toContain('What is due');

    await edit(assignment, { others: 'parts', dueAt: inHours(-29), lateRule: 'flag' });
    expect((await teacher.get(assignment)).body).toMatch(
      /data-mark="100">100<\/span> <span[^>]*>2 days late/,
    );
    await edit(assignment, { others: 'parts', dueAt: inHours(-29), lateRule: 'deduct', percentADay: '15' });
    expect(await marksIn(zebo, assignment)).toEqual(['70', '0']);

    const extension = `${assignment}/students/zebo/extension`;
    expect(refusedField(await teacher.post(extension, { dueAt: inHours(-40) }))).toBe('dueAt');
    await teacher.post(extension, { dueAt: inHours(1) });
    expect(await marksIn(zebo, assignment)).toEqual(['100', '0']);
    await teacher.post(extension, { undo: '' });
    expect(await marksIn(zebo, assignment)).toEqual(['70', '0']);
  });

  it('takes an override with its comment, and exports it with no formula', async () => {
    const override = (fields: Record<string, string>) =>
      teacher.post(`${assignment}/students/vali/override`, { problem: 'parts', ...fields });
    for (const mark of ['101', '-1', '1e1'])
      expect(refusedField(await override({ mark, comment: 'x' }))).toBe('mark');
    expect(refusedField(await override({ mark: '5', comment: ' ' }))).toBe('comment');
    expect(refusalOf(await override({ problem: 'told', mark: '5', comment: 'x' }))).toMatch(
      /no problem told/,
    );
    await override({ mark: '42,5', comment: 'Oral;=1+1' });
    expect((await vali.get(assignment)).body).toContain('Teacher: Oral;=1+1');
    expect((await ali.get(assignment)).body).not.toContain('Oral');
    expect((await teacher.download(`${assignment}/gradebook.csv?lang=ru`)).toString().split('\r\n')).toEqual([
      '\uFEFFФамилия и имя;Имя пользователя;Сумма;Сумма;Итого;Примечания',
      'Ali;ali;100;25;125;',
      `Vali;vali;100;42,5;142,5;"Сумма: Oral;'=1+1"`,
      'Zebo;zebo;70;0;70;Сумма: опоздание на 2 дня',
      '',
    ]);
    expect((await teacher.get(`${path}/gradebook.csv`)).body).toContain(
      'Sums,Total,Notes\r\nAli,ali,125,125,Sums (not accepted: 1)\r\n',
    );
    await override({ undo: '' });
    expect(await marksIn(vali, assignment)).toEqual(['100', '']);
  });

  it('refuses a form from an older page, and takes it once the newer work has been shown', async () => {
    const work = `${assignment}/students/vali`;
    const stampsOf = ({ body }: Reply) =>
      [...body.matchAll(/name="seen" value="(.*?)"/g)].map(([, seen]) => seen!);
    const [extension = '', , seen = ''] = stampsOf(await teacher.get(work));
    await teacher.post(`${work}/override`, { problem: 'parts', comment: 'Newer', seen });
    const older = { problem: 'parts', comment: 'Older', seen };
    const refused = await teacher.post(`${work}/override`, older);
    expect([refused.status, refused.body]).toEqual([409, expect.stringMatching(/>Newer<.*value="Older"/s)]);
    await teacher.post(`${work}/override`, { ...older, seen: stampsOf(refused)[2]! });
    expect((await vali.get(assignment)).body).toContain('Teacher: Older');
    await teacher.post(`${work}/extension`, { dueAt: inHours(1), seen: extension });
    expect((await teacher.post(`${work}/extension`, { undo: '', seen: extension })).status).toBe(409);
    await teacher.post(`${work}/extension`, { undo: '' });

    const form = { ...editsOf(await teacher.get(`${assignment}/edit`)), problems: 'sum', others: 'parts' };
    await teacher.post(`${assignment}/edit`, { ...form, instructions: 'Newer' });
    const clash = await teacher.post(`${assignment}/edit`, { ...form, instructions: 'Older' });
    expect([clash.status, editsOf(clash).instructions]).toEqual([409, 'Older']);
    expect(clash.body).toMatch(/data-clash="instructions".*Newer/s);
    expect((await teacher.post(`${assignment}/edit`, { ...form, seen: editsOf(clash).seen! })).status).toBe(
      303,
    );
  });

  it('moves with a rejudging, unless the class is archived', async () => {
    await admin.post('/admin/problems/sum/tests', { input: '-5 1' });
    site.sql(
      "UPDATE submission_sources SET text = ? WHERE text LIKE '%<ali>%' RETURNING 1",
      SOLUTIONS.flawed,
    );
    await teacher.post(`${path}/archived`, { value: 'true' });
    const job = await admin.job(await admin.post('/admin/problems/sum/rejudge'));
    await admin.post(`${job.location}/apply`);
    await vali.verdict('parts', SOLUTIONS.right);
    await teacher.post(`${path}/archived`, { value: 'true' });
    expect(await marksIn(teacher, assignment)).toEqual(['100', '25', '100', '', '70', '0']);
    expect((await ali.get(assignment)).body).toContain('no longer change');
    await teacher.post(`${path}/archived`, { value: 'false' });
    expect(await marksIn(vali, assignment)).toEqual(['100', '70']);
    expect(await marksIn(ali, assignment)).toEqual(['0', '25']);
    expect((await teacher.get(assignment)).body).toContain('<b>Test 4</b>: 1 student');
  });
});

describe('what an assignment changes elsewhere', () => {
  it('is open to the whole class while any student’s work can count', async () => {
    const assignment = await assign(teacher, path, { problems: 'told' });
    await ali.verdict('told', SOLUTIONS.right);
    const isClosed = async (client: SiteClient, tab: string) =>
      (await client.get(`/problems/told/${tab}`)).body.includes('while your class has');
    expect([await isClosed(ali, 'editorial'), await isClosed(ali, 'solutions')]).toEqual([true, true]);
    expect(await isClosed(teacher, 'editorial')).toBe(false);
    await edit(assignment, { problems: 'told', dueAt: inHours(-1), lateRule: 'flag' });
    expect(accessTo('ali', 'told').isOpen).toBe(true);
    await edit(assignment, { problems: 'told', dueAt: inHours(-1) });
    expect(accessTo('ali', 'told').isOpen).toBe(false);
    await teacher.post(`${assignment}/students/vali/extension`, { dueAt: inHours(1) });
    expect(accessTo('ali', 'told').isOpen).toBe(true);
    const closed = { problems: 'told', dueAt: inHours(-50), closesAt: inHours(-40), lateRule: 'flag' };
    await edit(assignment, closed);
    const extend = (fields: Record<string, string>) =>
      teacher.post(`${assignment}/students/vali/extension`, fields);
    expect(refusedField(await extend({ dueAt: inHours(-2), closesAt: inHours(-3) }))).toBe('closesAt');
    await extend({ dueAt: inHours(-2), closesAt: inHours(-1) });
    expect(accessTo('ali', 'told').isOpen).toBe(false);
    await extend({ dueAt: inHours(-2) });
    expect(accessTo('ali', 'told').isOpen).toBe(true);
    expect((await vali.get('/')).body).toContain(`href="${assignment}"`);
    expect((await admin.post('/admin/problems/told/delete')).status).toBe(409);
    await teacher.post(`${path}/students/vali/remove`);
    expect((await ali.get('/problems/told/editorial')).body).toContain('The secret is');
  });

  it('lends a private problem only when one who manages it assigns it', async () => {
    const assignment = await assign(admin, path, { problems: 'secret', startsAt: inHours(1) });
    expect(accessTo('ali', 'secret').isLent).toBe(false);
    await edit(assignment, { problems: 'secret' });
    expect([accessTo('ali', 'secret').isLent, accessTo('vali', 'secret').isLent]).toEqual([true, false]);
    expect(await ali.verdict('secret', SOLUTIONS.right)).toBe('AC');
    await admin.post('/admin/problems/told/hide');
    expect(accessTo('ali', 'told').isLent).toBe(false);
  });
});

describe('a class’s gradebook', () => {
  let other: string;
  let assignment: string;
  const csvOf = async (page: string) =>
    (await teacher.get(`${page}/gradebook.csv?lang=en`)).body.split('\r\n').slice(1, -1);

  it('tells missing, wrong, waiting and frozen work apart, and gives away no frozen verdict', async () => {
    const names = ['Absent', 'Frozen', 'Glacial', 'Waiting', 'Wrong'];
    const clients = await Promise.all(names.map((name) => site.register(name.toLowerCase())));
    other = await createClass(
      teacher,
      '8-A',
      Object.fromEntries(names.map((name, index) => [name, clients[index]!])),
    );
    assignment = await assign(teacher, other);
    await clients[1]!.verdict('sum', SOLUTIONS.right);
    await clients[2]!.verdict('sum', SOLUTIONS.wrong);
    site.sql(
      'UPDATE submissions SET is_frozen = 1 WHERE id > (SELECT max(id) - 2 FROM submissions) RETURNING id',
    );
    await clients[4]!.verdict('sum', SOLUTIONS.wrong);
    const resume = site.pauseJudging();
    const waiting = await clients[3]!.submit('sum', SOLUTIONS.right);
    expect(await csvOf(other)).toEqual([
      'Absent,absent,,0,Sums (not sent: 1)',
      'Frozen,frozen,,0,Sums (frozen in a contest: 1)',
      'Glacial,glacial,,0,Sums (frozen in a contest: 1)',
      'Waiting,waiting,,0,Sums (being judged: 1)',
      'Wrong,wrong,0,0,Sums (not accepted: 1)',
    ]);
    expect((await csvOf(assignment))[1]).toBe('Frozen,frozen,,0,Sum: frozen in a contest');
    expect(await marksIn(teacher, `${other}/gradebook`)).toEqual(['', '', '', '', '0']);
    const { body } = await teacher.get(`${assignment}/students/frozen`);
    expect(body).toContain('data-closed-by="freeze"');
    expect(body).not.toMatch(/Nothing has been sent|tone-AC|\/submissions\/\d/);

    // What was sent before the archiving still gets its verdict.
    await teacher.post(`${other}/archived`, { value: 'true' });
    resume();
    await clients[3]!.judged(waiting);
    expect((await csvOf(other))[3]).toBe('Waiting,waiting,100,100,');
    await teacher.post(`${other}/archived`, { value: 'false' });
  });

  it('keeps a former student’s marks as they left them, until they are restored', async () => {
    for (const username of ['waiting', 'wrong']) await teacher.post(`${other}/students/${username}/remove`);
    const wrong = await site.guest().enter('/login', 'wrong');
    await wrong.verdict('sum', SOLUTIONS.right);
    expect((await csvOf(other)).slice(3)).toEqual([
      expect.stringMatching(/^Waiting,waiting,100,100,Left the class/),
      expect.stringMatching(/^Wrong,wrong,0,0,Left the class/),
    ]);
    expect((await wrong.get(assignment)).status).toBe(404);
    expect((await teacher.get(`${assignment}/students/waiting`)).body).not.toContain('<pre');
    expect(
      (await teacher.post(`${assignment}/students/wrong/override`, { problem: 'sum', comment: 'x' })).status,
    ).toBe(409);
    await teacher.post(`${other}/students/wrong/restore`);
    expect(await marksIn(wrong, assignment)).toEqual(['100']);
  });
});

import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { type SiteClient, textareaValue } from '../../../support/site-client.ts';
import { ECHO, type PackageFiles, SOLUTIONS } from '../../../support/site-problems.ts';
import { TestSite } from '../../../support/site.ts';

const TESTS = '/admin/problems/sum/tests';

let site: TestSite;
let admin: SiteClient;
afterEach(() => site.dispose());

async function startWith(files: PackageFiles) {
  site = await TestSite.start({ problems: { sum: files } });
  admin = await site.createAdmin();
}

const versions = () => site.count('test_sets');

/** The input and answer of a test, in the latest version unless one is given. */
function stored(number: number, version = versions()) {
  const read = async (file: string) => (await admin.get(`${TESTS}/${version}/${number}/${file}`)).body;
  return Promise.all([read('input'), read('answer')]);
}

describe('adding a test', () => {
  beforeEach(() => startWith({}));

  it('has the reference solver fill in the answer, and judges the next submission on it', async () => {
    expect(await admin.verdict('sum', SOLUTIONS.flawed)).toBe('AC');
    const { location } = await admin.post(TESTS, { input: '-5 1' });
    expect((await admin.get(location)).body).toContain('Test 4 was added');
    expect(await stored(4)).toEqual(['-5 1\n', '-4\n']);
    expect(await admin.verdict('sum', SOLUTIONS.flawed)).toBe('WA');
  });

  it('puts an example after the other examples, and on the problem page', async () => {
    await admin.post(TESTS, { input: '123 456', example: 'on' });
    expect(await stored(2)).toEqual(['123 456\n', '579\n']);
    expect((await site.guest().get('/problems/sum')).body).toContain('123 456');
  });

  it('refuses bad tests, keeping the text and storing no version', async () => {
    const cases = [
      { input: '\n1 x', answer: '', status: 400, text: 'line 1: expected &lt;two&gt; integers' },
      { input: '1 2', answer: '', status: 409, text: 'Test 1 already has this input' },
      { input: '1 1', answer: '2'.repeat(1024 ** 2), status: 413, text: 'limit of 1 MiB' },
    ];
    for (const { input, answer, status, text } of cases) {
      const reply = await admin.post(TESTS, { input, answer });
      expect(reply.status).toBe(status);
      expect(reply.body).toContain(text);
      expect([textareaValue(reply, 'input'), textareaValue(reply, 'answer')]).toEqual([input, answer]);
    }
    expect(versions()).toBe(1);
  });

  it("shows an answer that disagrees as a diff, and then offers the solver's", async () => {
    const form = { input: '2 2', answer: '5' };
    expect((await admin.post(TESTS, form)).body).toMatch(
      /reference solver<.*<mark>4<.*Your answer<.*<mark>5</s,
    );
    expect(versions()).toBe(1);
    await admin.post(TESTS, { ...form, use: 'reference' });
    expect(await stored(4)).toEqual(['2 2\n', '4\n']);
  });

  it('keeps both of two tests sent at once, and one of a double click', async () => {
    const replies = await Promise.all(['7 7', '8 8', '8 8'].map((input) => admin.post(TESTS, { input })));
    expect(replies.map(({ status }) => status)).toEqual([303, 303, 303]);
    expect(versions()).toBe(3);
    expect([await stored(4), await stored(5)].map(([input]) => input).sort()).toEqual(['7 7\n', '8 8\n']);
  });
});

describe('editing and deleting', () => {
  beforeEach(() => startWith({}));

  it('makes one new version of a double click, and leaves the old one as it was', async () => {
    const replies = await Promise.all([1, 2].map(() => admin.post(`${TESTS}/1/2`, { input: '5 5' })));
    expect(replies.map(({ status }) => status)).toEqual([303, 303]);
    expect(versions()).toBe(2);
    expect([await stored(2, 1), await stored(2, 2)]).toEqual([
      ['40404 1\n', '40405\n'],
      ['5 5\n', '10\n'],
    ]);
  });

  it('changes the test that the admin saw, though others have moved it', async () => {
    await admin.post(`${TESTS}/1/2/delete`);
    await admin.post(`${TESTS}/1/2/delete`);
    await admin.post(`${TESTS}/1/3`, { input: '9 9' });
    expect(versions()).toBe(3);
    expect(await stored(2)).toEqual(['9 9\n', '18\n']);
  });

  it("does not overwrite or delete another admin's edit unseen", async () => {
    await admin.post(`${TESTS}/1/2`, { input: '5 5' });
    const clash = await admin.post(`${TESTS}/1/2`, { input: '6 6' });
    expect(clash.status).toBe(409);
    expect(textareaValue(clash, 'input')).toBe('6 6');
    expect(clash.body).toContain('<samp>5 5\n');
    expect(clash.body).toContain(`action="${TESTS}/2/2"`);
    expect((await admin.post(`${TESTS}/1/2/delete`)).status).toBe(409);
    expect(versions()).toBe(2);
  });

  it('hands back an edit to a deleted test, and keeps the last test', async () => {
    await admin.post(`${TESTS}/1/2/delete`);
    expect(textareaValue(await admin.post(`${TESTS}/1/2`, { input: '6 6' }), 'input')).toBe('6 6');
    await admin.post(`${TESTS}/1/3/delete`);
    expect((await admin.post(`${TESTS}/1/1/delete`)).body).toContain('needs at least one');
    expect(versions()).toBe(3);
  });
});

it('stores LF and a final newline, and never touches spaces', async () => {
  await startWith(ECHO);
  await admin.post(TESTS, { input: '\r\n  a \r\n \r\n·  ' });
  expect(await stored(4)).toEqual(['\n  a \n \n·  \n', '\n  a \n \n·  \n']);
});

it('previews a large test, and keeps all of it when its form is saved', async () => {
  const large = 'many words\n'.repeat(100_000);
  await startWith({ ...ECHO, 'data/secret/a-small.in': large });
  const form = await admin.get(`${TESTS}/1/2`);
  expect(Math.max(form.body.length, (await admin.get(TESTS)).body.length)).toBeLessThan(30_000);
  const [input = '', answer = ''] = [textareaValue(form, 'input'), textareaValue(form, 'answer')];
  await admin.post(`${TESTS}/1/2`, { input, answer, example: 'on' });
  expect(versions()).toBe(2);
  expect((await stored(2)).map((text) => text === large)).toEqual([true, true]);
  expect((await admin.get('/problems/sum')).body).toContain('href="/problems/sum/examples/2/input"');
});

it('asks for the answer when there is no reference solver', async () => {
  const withoutSecrets = { 'data/secret/a-small.in': undefined, 'data/secret/b-telling-name.in': undefined };
  await startWith({
    ...withoutSecrets,
    'hakam.yaml': undefined,
    'submissions/accepted/reference.js': undefined,
  });
  expect((await admin.post(TESTS, { input: '2 2' })).body).toContain('the test needs an answer');
  expect((await admin.post(TESTS, { input: '2 2', answer: '4' })).status).toBe(303);
});

it("shows the reference solver's failure", async () => {
  await startWith({
    'submissions/accepted/reference.js': `${SOLUTIONS.right} if (a < 0) throw Error('no minus');`,
  });
  expect((await admin.post(TESTS, { input: '-1 1' })).body).toMatch(/reference solver failed.*no minus/s);
  expect(versions()).toBe(1);
});

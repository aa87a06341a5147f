import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { ApiClient } from '../../support/api-client.ts';
import { PASSWORD, type SiteClient } from '../../support/site-client.ts';
import { GOLF, SOLUTIONS, SUBTASKS } from '../../support/site-problems.ts';
import { TestSite } from '../../support/site.ts';

let site: TestSite;
let browser: SiteClient;
let teacher: SiteClient;
let guest: ApiClient, ali: ApiClient, vali: ApiClient, admin: ApiClient;

const solution = (source = SOLUTIONS.right, problem = 'sum') => ({ problem, language: 'javascript', source });

beforeAll(async () => {
  const closed = { 'hakam.yaml': 'reference: submissions/accepted/reference.js\nfeedback: examples\n' };
  site = await TestSite.start({
    problems: { sum: {}, closed, golf: GOLF, parts: SUBTASKS },
    settings: { sourceLimitKib: 4 },
  });
  [browser, teacher] = [await site.register('ali'), await site.createAdmin()];
  guest = new ApiClient(browser);
  [ali, vali, admin] = [
    await ApiClient.of(browser),
    await ApiClient.of(await site.register('vali')),
    await ApiClient.of(teacher),
  ];
});
afterAll(() => site.dispose());

describe('a token', () => {
  it('is shown once, stored as a hash, and dead once it is revoked', async () => {
    const laptop = await ApiClient.of(browser, '<b>laptop</b>');
    expect((await laptop.get('/me')).json).toEqual({ username: 'ali', role: 'user' });
    const { body } = await browser.get('/settings');
    expect(body).toContain('&lt;b&gt;laptop');
    expect(body).toContain('Last used');
    const stored = site.sql<object>('SELECT *, CAST(token_hash AS TEXT) FROM api_tokens');
    expect(body + JSON.stringify(stored) + site.logLines.join()).not.toContain(laptop.token);

    const revoke = /\/settings\/tokens\/\d+\/revoke/.exec(body)![0];
    expect((await teacher.post(revoke)).status).toBe(404);
    expect((await browser.post(revoke)).status).toBe(303);
    const refused = await laptop.get('/problems');
    expect([refused.status, refused.headers.get('WWW-Authenticate')]).toEqual([401, 'Bearer']);
    expect((await ali.get('/me')).status).toBe(200);
  });

  it('takes the password to make, and ends when that changes', async () => {
    const user = await site.register('gani');
    const refused = await user.post('/settings/tokens', { label: 'my editor', confirmation: 'a guess' });
    expect([refused.status, refused.body.includes('value="my editor"')]).toEqual([400, true]);
    const client = await ApiClient.of(user);
    await user.post('/settings/password', {
      current: PASSWORD,
      password: 'another one',
      repeated: 'another one',
    });
    expect((await client.get('/me')).status).toBe(401);
  });

  it('opens no page, as a cookie opens nothing in the API', async () => {
    expect((await site.guest().get('/settings', { Authorization: `Bearer ${ali.token}` })).status).toBe(303);
    expect((await browser.get('/api/v1/me')).status).toBe(401);
  });
});

describe('problems', () => {
  it('come in the language asked for, with their examples and no hidden test', async () => {
    const { json, text } = await guest.get('/problems/sum?lang=ru');
    expect(json).toMatchObject({
      slug: 'sum',
      name: 'Сумма',
      statement: 'Сложите два числа и выведите $a + b$.\n',
      timeLimitMs: 1000,
      testCount: 3,
      examples: [{ input: { text: '1 2\n', isCut: false }, answer: { text: '3\n' } }],
    });
    expect(text).not.toMatch(/40404|telling/);
    expect((await guest.get('/problems/sum/examples/1/answer')).text).toBe('3\n');
    expect((await guest.get('/problems/sum/examples/2/input')).status).toBe(404);
  });

  it('are paged by a cursor that a change to the earlier pages does not shift', async () => {
    const slugs = ({ json }: { json: { items: { slug: string }[] } }) => json.items.map(({ slug }) => slug);
    const first = await guest.get('/problems?limit=2');
    await admin.post('/admin/problems/closed/hide');
    const second = await guest.get(`/problems?limit=2&cursor=${first.json.next}`);
    expect([slugs(first), slugs(second), second.json.next]).toEqual([
      ['closed', 'golf'],
      ['parts', 'sum'],
      null,
    ]);
    expect(slugs(await guest.get('/problems?q=golf'))).toEqual(['golf']);
    expect((await ali.get('/problems/closed')).status).toBe(404);
    site.sql("UPDATE problems SET state = 'published' RETURNING id");
  });
});

describe('a submission', () => {
  it('is queued, and then has the fields of a result', async () => {
    const resume = site.pauseJudging();
    const sent = await ali.post('/submissions', solution());
    const waiting = await ali.get(`/submissions/${sent.json.id}`);
    resume();
    expect([sent.status, Object.keys(sent.json)]).toEqual([201, ['id', 'status']]);
    expect(waiting.json.status).toMatch(/queued|judging/);
    expect(waiting.json).not.toHaveProperty('verdict');
    const usage = { timeMs: expect.any(Number), memoryKib: expect.any(Number) };
    expect((await ali.settled(sent)).json).toMatchObject({
      ...usage,
      status: 'judged',
      verdict: 'AC',
      score: 100,
      sourceBytes: SOLUTIONS.right.length,
      message: 'Tests passed: 3 of 3',
      createdAt: expect.stringMatching(/^\d{4}-.*T.*Z$/),
      tests: ['sample/1', '#2', '#3'].map((name) => ({ name, verdict: 'AC', ...usage })),
    });
  });

  it('shows its first failed test to its author and to admins alone', async () => {
    const { json, path } = await ali.judged('sum', SOLUTIONS.leaky);
    expect(json.message).toMatch(/^Test 3: The program threw an error at line 2.*thrown70707/s);
    expect(json.tests[2]).toMatchObject({
      input: { text: '70707 2\n' },
      stderr: { text: expect.stringContaining('err70707') },
    });
    expect((await ali.get(`${path}/tests/3/input`)).text).toBe('70707 2\n');
    expect((await admin.get(`${path}/source`)).json).toEqual(solution(SOLUTIONS.leaky));

    const seen = await vali.get(path);
    expect(seen.json).toMatchObject({ verdict: 'RTE', message: 'Test 3: Runtime error' });
    expect(seen.text).not.toMatch(/70707 2|[a-z]70707|telling/);
    expect((await vali.get(`${path}/source`)).status).toBe(403);
    expect((await vali.get(`${path}/tests/3/input`)).status).toBe(403);
  });

  it('shows nothing of a hidden test to its author', async () => {
    const { json, path } = await ali.judged('closed', SOLUTIONS.leaky);
    expect(json.message).toBe('Test 3: Runtime error');
    expect(Object.keys(json.tests[2]).sort()).toEqual([
      'isHidden',
      'memoryKib',
      'name',
      'number',
      'timeMs',
      'verdict',
    ]);
    expect((await ali.get(`${path}/tests/3/answer`)).status).toBe(403);
  });

  it('tells of a compile error and of subtasks', async () => {
    const { json, path } = await ali.judged('sum', 'let secretName = ;');
    expect(json).toMatchObject({ verdict: 'CE', tests: [], reason: { location: { line: 1 } } });
    expect((await vali.get(path)).json).toMatchObject({ verdict: 'CE', message: 'Compilation error' });
    const { score, groups } = (await ali.judged('parts', SOLUTIONS.flawed)).json;
    expect([score, groups.map((group: { score: number }) => group.score)]).toEqual([25, [0, 25, 0]]);
    expect(groups[1]).toMatchObject({ name: 'b-mixed', title: 'Subtask 2: b-mixed' });
    expect((await ali.send('GET', '/problems/parts?lang=uz')).json.subtasks[0].title).toBe(
      '1-qism masala: a-negative',
    );
  });

  it('is stored once for an Idempotency-Key, even across a restart, and for each user apart', async () => {
    const key = { 'Idempotency-Key': 'one' };
    const before = site.count('submissions');
    const replies = await Promise.all([1, 2, 3].map(() => ali.post('/submissions', solution(), key)));
    await ali.settled(replies[0]!);
    await site.restart({ problems: {}, settings: { sourceLimitKib: 4 } });
    replies.push(await ali.post('/submissions', solution(), key));
    expect(new Set(replies.map(({ status, json }) => `${status} ${json.id}`))).toEqual(
      new Set([`201 ${before + 1}`]),
    );
    expect((await ali.post('/submissions', solution(SOLUTIONS.wrong), key)).json).toMatchObject({
      status: 422,
    });
    expect((await vali.settled(await vali.post('/submissions', solution(), key))).json.id).toBe(before + 2);
    expect(site.count('submissions')).toBe(before + 2);
  });

  it('is refused with Retry-After while too many wait, and its key stays free', async () => {
    const resume = site.pauseJudging();
    const sent = [];
    for (let count = 0; count < 5; count++) sent.push(await vali.post('/submissions', solution()));
    const refused = await vali.post('/submissions', solution(), { 'Idempotency-Key': 'late' });
    resume();
    expect([refused.status, refused.headers.has('Retry-After')]).toEqual([429, true]);
    for (const reply of sent) await vali.settled(reply);
    const again = await vali.post('/submissions', solution(SOLUTIONS.wrong), { 'Idempotency-Key': 'late' });
    expect((await vali.settled(again)).json.verdict).toBe('WA');
  });

  it('is listed once, newest first, whatever the size of a page', async () => {
    site.sql(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 45)
      INSERT INTO submissions (user_id, problem_id, language, source_bytes, created_at, status, verdict, score, time_ms, memory_kib)
      SELECT 1, 1, 'typescript', 1, 0, 'judged', 'OLE', 0, 0, 0 FROM n RETURNING id`);
    const own = site.sql<{ id: number }>('SELECT id FROM submissions WHERE user_id = 1 ORDER BY id DESC');
    for (const [client, path] of [
      [ali, '/submissions?'],
      [guest, '/feed?user=ali&'],
    ] as const) {
      for (const limit of [7, 20, 21, own.length]) {
        const ids = [];
        for (let cursor = ''; cursor !== null;) {
          const { items, next } = (await client.get(`${path}limit=${limit}&cursor=${cursor}`)).json;
          expect(items).toHaveLength(Math.min(limit, own.length - ids.length) || -1);
          ids.push(...items.map(({ id }: { id: number }) => ({ id })));
          cursor = next;
        }
        expect(ids).toEqual(own);
      }
    }
    expect((await guest.get('/feed?verdict=OLE')).json.items).toHaveLength(45);
    expect((await ali.get('/submissions?problem=parts')).json.items).toMatchObject([{ score: 25 }]);
  });
});

it('runs a solution on the examples or an own input, and stores nothing', async () => {
  const before = site.count('submissions');
  expect((await ali.post('/runs', solution(SOLUTIONS.wrong))).json).toMatchObject({
    verdict: 'WA',
    runs: [{ output: { text: '-1\n' }, reason: { kind: 'mismatch', expected: '3', actual: '-1' } }],
  });
  const echo = solution("console.log(require('fs').readFileSync(0, 'utf8'))", 'golf');
  const own = await ali.post('/runs', { ...echo, input: '5 6\r\n', choices: { symbols: { ' ': '_' } } });
  expect(own.json.runs).toMatchObject([{ output: { text: '5_6\n\n' }, answer: { text: '11\n' } }]);
  expect(site.count('submissions')).toBe(before);
});

describe('an error', () => {
  it.each([
    ['POST', '/submissions', '{"problem": ', 400, 'api.not-json', undefined],
    ['POST', '/submissions', '[]', 400, 'api.invalid', undefined],
    ['POST', '/submissions', { ...solution(), language: 'cobol' }, 400, 'api.invalid', 'language'],
    ['POST', '/submissions', { ...solution(), sorce: '' }, 400, 'api.invalid', 'sorce'],
    ['POST', '/submissions', solution(' '), 400, 'submit.empty', 'source'],
    ['POST', '/submissions', solution('1'.repeat(5000)), 413, 'submit.too-large', 'source'],
    ['POST', '/submissions', solution('1'.repeat(50_000)), 413, 'api.body-size', undefined],
    ['POST', '/submissions', solution('1', 'nothing'), 404, 'problem.unknown', undefined],
    ['GET', '/submissions/1e0', undefined, 404, 'refusal.no-page', undefined],
    ['GET', '/submissions?cursor=abc', undefined, 400, 'api.wrong-cursor', 'cursor'],
    ['GET', '/problems?limit=0', undefined, 400, 'api.invalid', 'limit'],
    ['GET', '/problems/%E0', undefined, 400, 'refusal.malformed', undefined],
    ['GET', '/nothing', undefined, 404, 'refusal.no-page', undefined],
    ['PUT', '/submissions', undefined, 405, 'api.wrong-method', undefined],
    ['GET', '/admin/problems', undefined, 403, 'refusal.teachers-only', undefined],
  ])('in %s %s is problem details (%#)', async (method, path, body, status, code, field) => {
    const reply = await ali.send(method, path, body);
    expect(reply.headers.get('Content-Type')).toMatch(/^application\/problem\+json/);
    expect([reply.status, reply.json.status, reply.json.code, reply.json.field]).toEqual([
      status,
      status,
      code,
      field,
    ]);
    expect(reply.json).toMatchObject({
      type: 'about:blank',
      title: expect.any(String),
      detail: expect.any(String),
    });
  });

  it('names every field at fault, in the language asked for', async () => {
    expect(
      (await ali.post('/submissions?lang=ru', { source: 5, language: 'javascript' })).json.errors,
    ).toEqual([
      { field: 'problem', detail: 'Нужно значение' },
      { field: 'source', detail: expect.stringMatching(/^Неверный ввод/) },
    ]);
  });
});

it('reads a body that was saved with a BOM or as UTF-16', async () => {
  const json = `\uFEFF${JSON.stringify(solution("console.log('oʻ я')"))}\r\n`;
  for (const encoding of ['utf8', 'utf16le'] as const)
    expect((await ali.post('/runs', Buffer.from(json, encoding))).json.runs[0].output.text).toBe('oʻ я\n');
});

describe('the OpenAPI document', () => {
  it('has every route, and each of its references resolves', async () => {
    const { json, text } = await guest.get('/openapi.json');
    const documented = Object.entries<object>(json.paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method} /api/v1${path.replace(/\{(\w+)\}/g, ':$1')}`),
    );
    const served = site.site.routes.filter(({ path }) => path.startsWith('/api/v1'));
    expect(documented.sort()).toEqual(served.map(({ method, path }) => `${method} ${path}`).sort());
    const references = new Set(Array.from(text.matchAll(/"\$ref":"(.*?)"/g), ([, reference]) => reference));
    expect(references).toEqual(
      new Set(Object.keys(json.components.schemas).map((name) => `#/components/schemas/${name}`)),
    );
  });

  it('says what the validation does', async () => {
    const { post } = (await guest.get('/openapi.json')).json.paths['/submissions'];
    expect(post.requestBody.content['application/json'].schema).toMatchObject({
      required: ['problem', 'language', 'source'],
      additionalProperties: false,
      properties: { language: { enum: ['javascript', 'typescript', 'python', 'cpp', 'c'] } },
    });
    expect(post.parameters).toContainEqual(
      expect.objectContaining({ name: 'Idempotency-Key', in: 'header' }),
    );
  });

  it.each([
    ['uz', 'Yechim yuborish'],
    ['en', 'Submit a solution'],
    ['ru', 'Отправить решение'],
  ])('has a page in %s', async (language, words) => {
    const { body } = await site.guest().get(`/api?lang=${language}`);
    expect(body).toContain(`<b>POST</b> /submissions</code> <span>${words}</span>`);
    expect(body).not.toMatch(/undefined|\[object|note\.[a-z]/);
  });
});

import { expect, it } from 'vitest';
import { ApiClient } from '../../support/api-client.ts';
import { SUM, useAuthoring } from '../../support/authoring.ts';
import { refusalOf, refusedField } from '../../support/classes.ts';
import { PASSWORD, textareaValue } from '../../support/site-client.ts';

const authoring = useAuthoring();
const setOption = (name: string, value: boolean) =>
  authoring.admin.post('/admin/options', { name, value: String(value) });

it("gives and takes the admin role at once, but never one's own", async () => {
  const helper = await authoring.site.register('Helper');
  await authoring.admin.post('/admin/users/helper/role', { role: 'admin' });
  expect((await helper.post('/admin/users/helper/role', { role: 'user' })).status).toBe(409);
  await helper.post('/admin/users/teacher/role', { role: 'user' });
  expect((await authoring.admin.get('/admin')).status).toBe(403);
  expect((await helper.get('/admin/users?q=TEACH')).body).toMatch(/>teacher<\/a><\/td>\s*<td>User</);
});

it('resets a password, which ends sessions and forgives wrong guesses', async () => {
  await authoring.site.restart({ settings: { loginAttempts: 1 } });
  const student = await authoring.site.register('student');
  await authoring.site.guest().post('/login', { username: 'student', password: 'forgotten' });
  expect((await authoring.admin.post('/admin/users/student/password', { password: 'short' })).status).toBe(
    400,
  );
  await authoring.admin.post('/admin/users/student/password', { password: 'a new one' });
  expect((await student.get('/submissions')).status).toBe(303);
  await student.enter('/login', 'student', 'a new one');
});

it('closes registration, after which admins create the accounts', async () => {
  await setOption('isRegistrationOpen', false);
  const credentials = { username: 'pupil', password: PASSWORD };
  expect((await authoring.site.guest().post('/register', credentials)).status).toBe(403);
  expect((await authoring.site.guest().get('/login')).body).not.toContain('/register');
  await authoring.admin.post('/admin/users', credentials);
  expect((await (await authoring.site.guest().enter('/login', 'pupil')).get('/admin')).status).toBe(403);
});

it('requires a login everywhere but at the door, and still keeps typed code', async () => {
  await setOption('isLoginRequired', true);
  const guest = authoring.site.guest();
  const open = [];
  for (const { path } of authoring.site.site.routes.filter(({ method }) => method === 'get')) {
    const { location, status } = await guest.get(path.replace(':slug', 'sum').replace(/:\w+/g, '1'));
    if (!location.startsWith('/login?') && status !== 401 && status !== 403) open.push(path);
  }
  expect(open.toSorted()).toEqual([
    '/api/v1/openapi.json',
    '/assets/:name',
    '/healthz',
    '/login',
    '/register',
    '/setup/:token',
  ]);
  expect(
    (await guest.post('/problems/sum/submit', { source: '1', language: 'javascript' })).location,
  ).toContain('kept=code');
  const refused = await guest.post('/problems/sum/run', { source: 'kept', language: 'cobol' });
  expect([textareaValue(refused, 'source'), refused.body.includes('Add two numbers')]).toEqual([
    'kept',
    false,
  ]);
});

it('logs who did what, newest first, and no password', async () => {
  await authoring.admin.post('/admin/users', { username: 'pupil', password: PASSWORD });
  await authoring.admin.post(`${SUM}/tests`, { input: '-5 1' });
  await authoring.admin.post(`${SUM}/hide`);
  const { body } = await authoring.admin.get('/admin/log');
  expect(body).toMatch(/teacher.*Problem hidden.*sum.*Tests added.*Account created.*pupil/s);
  expect(body).not.toContain(PASSWORD);
});

it('blocks an account, which ends its sessions and tokens, and tells why only to who knows the password', async () => {
  const { site, admin } = authoring;
  const student = await site.register('student');
  const api = await ApiClient.of(student);
  const logIn = (password: string) => site.guest().post('/login', { username: 'student', password });
  expect(refusedField(await admin.post('/admin/users/student/block', { reason: ' ' }))).toBe('reason');
  expect((await admin.post('/admin/users/teacher/block', { reason: 'Oneself' })).status).toBe(409);
  await admin.post('/admin/users/student/block', { reason: 'Shared <answers>' });
  expect([(await student.get('/settings')).status, (await api.get('/me')).status]).toEqual([303, 401]);
  expect((await logIn('a guess')).body).not.toMatch(/blocked|Shared/);
  const refused = await logIn(PASSWORD);
  expect([refused.status, refusalOf(refused)]).toEqual([
    403,
    expect.stringContaining('Shared &lt;answers&gt;'),
  ]);
  await admin.post('/admin/users/student/unblock');
  expect([(await logIn(PASSWORD)).status, (await api.get('/me')).status]).toEqual([303, 401]);
  expect((await admin.get('/admin/log')).body).toMatch(
    /Account unblocked.*Account blocked.*student · Shared/s,
  );
});

it('keeps an admin when two block each other at once', async () => {
  const { site, admin } = authoring;
  const helper = await site.register('helper');
  await admin.post('/admin/users/helper/role', { role: 'admin' });
  await Promise.all([
    admin.post('/admin/users/helper/block', { reason: 'x' }),
    helper.post('/admin/users/teacher/block', { reason: 'x' }),
  ]);
  expect(site.count('users WHERE block_reason IS NULL')).toBe(1);
});

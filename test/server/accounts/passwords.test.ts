import { readFile } from 'node:fs/promises';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { DECOY_HASH, hashPassword, needsRehash, verifyPassword } from '../../../server/accounts/password.ts';
import { UserStore } from '../../../server/accounts/user-store.ts';
import { createClass, registerTeacher, slipsOf } from '../../support/classes.ts';
import { activatedSlips, choicesOf } from '../../support/jobs.ts';
import { PASSWORD } from '../../support/site-client.ts';
import { TestSite } from '../../support/site.ts';

const OLD_PASSWORD = 'старый пароль й';
/** As release 0.1 stored it. */
const OLD_HASH = 'scrypt$32768$8$3$+3nGRWGgQwklWcXgN5Av/A==$6o4i7+/nj+JLJlHujv2I1biwjLpN/dsp6zrjWHCVlZ8=';

let site: TestSite;
beforeAll(async () => void (site = await TestSite.start()));
afterAll(() => site.dispose());

const logIn = async (username: string, password: string) =>
  (await site.guest().post('/login', { username, password })).status;
const setHash = (username: string, hash: string) =>
  site.sql('UPDATE users SET password_hash = ? WHERE username = ? RETURNING id', hash, username);
const hashOf = (username: string) =>
  site.sql<{ hash: string }>('SELECT password_hash AS hash FROM users WHERE username = ?', username)[0]!.hash;

it('replaces a scrypt hash at a login, and ends no session', async () => {
  const earlier = await site.register('veteran');
  setHash('veteran', OLD_HASH);
  expect([await logIn('veteran', PASSWORD), hashOf('veteran')]).toEqual([400, OLD_HASH]);

  const spellings = [OLD_PASSWORD, OLD_PASSWORD.normalize('NFD')];
  expect(await Promise.all(spellings.map((password) => logIn('veteran', password)))).toEqual([303, 303]);
  expect(hashOf('veteran')).toMatch(/^\$argon2id\$/);
  expect(needsRehash(hashOf('veteran'))).toBe(false);
  expect([await logIn('veteran', OLD_PASSWORD), await logIn('veteran', PASSWORD)]).toEqual([303, 400]);
  expect((await earlier.get('/settings')).status).toBe(200);
});

it('neither accepts nor stores a password that is changed while it is checked', async () => {
  await site.register('changer');
  const newHash = hashOf('changer');
  setHash('changer', OLD_HASH);
  const found = vi.spyOn(UserStore.prototype, 'findByName');
  const login = logIn('changer', OLD_PASSWORD);
  await vi.waitFor(() => expect(found).toHaveBeenCalledWith('changer'), { interval: 5, timeout: 60_000 });
  found.mockRestore();
  setHash('changer', newHash);
  expect([await login, hashOf('changer')]).toEqual([400, newHash]);
});

it('does not take a rehash for a new password when slips are activated', async () => {
  const teacher = await registerTeacher(site, 'tutor');
  const path = await createClass(teacher, '7A', {});
  const made = await teacher.post(`${path}/roster`, { roster: 'Aziza Karimova', create: '' });
  const { username } = (await activatedSlips(teacher, made)).slips[0]!;
  setHash(username, OLD_HASH);
  const started = await teacher.post(`${path}/students/${username}/password`);
  const shown = await slipsOf(teacher, started);
  expect(await logIn(username, OLD_PASSWORD)).toBe(303);
  await teacher.post(`${started.location}/apply`, { choice: choicesOf(shown)[0]! });
  expect(await logIn(username, shown.slips[0]!.password)).toBe(303);
});

it('checks an unknown name against a hash of the present cost', async () => {
  expect([needsRehash(DECOY_HASH), await verifyPassword('', DECOY_HASH)]).toEqual([false, false]);
  expect(await logIn('nobody', PASSWORD)).toBe(400);
});

it('reads a file ahead of the hashes that wait', async () => {
  let hashedCount = 0;
  const hashes = Array.from({ length: 40 }, () => hashPassword(PASSWORD).then(() => hashedCount++));
  await new Promise(setImmediate);
  await readFile(import.meta.filename);
  const countWhenRead = hashedCount;
  await Promise.all(hashes);
  expect(countWhenRead).toBeLessThan(30);
});

import { expect, it, onTestFinished } from 'vitest';
import { TestSite } from '../../support/site.ts';

it('warns admins when solutions run without the sandbox, and only then', async () => {
  const site = await TestSite.start();
  onTestFinished(() => site.dispose());
  const admin = await site.createAdmin();
  expect((await admin.get('/admin')).body).not.toContain('without the sandbox');
  await site.restart({ isConfined: false });
  expect((await admin.get('/admin')).body).toContain('without the sandbox');
});

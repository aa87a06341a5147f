import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../../judge/index.ts';

const CHECKS = [
  "if (user.role === 'admin') return;",
  "const isStaff = 'user' !== context.user?.role;",
  "['admin', 'teacher'].includes(actor.role)",
  "`SELECT 1 FROM users WHERE id = ? AND role IN ('admin')`",
  'if (problem.ownerId !== actor.id) refuse();',
  'const runs = user.id === found.teacherId;',
  'const isAuthor = submission.userId === context.user.id;',
  '`SELECT * FROM classes WHERE classes.teacher_id = ?`',
];
const HARMLESS = [
  "if (address.role === 'interactor') return;",
  "'UPDATE users SET role = ? WHERE id = ?'",
  '// Grants nothing: it marks a row.\nconst isOwn = userId === viewer.id;',
];

test('the linter names each role and owner check outside server/access/, and nothing else', () => {
  const root = mkdtempSync(join(tmpdir(), 'hakam-lint-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const folder of ['server/access', 'server/classes', 'views', 'cli'])
    mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, 'server/access/policy.ts'), CHECKS.join('\n'));
  writeFileSync(join(root, 'server/classes/store.ts'), [...CHECKS, ...HARMLESS].join('\n'));
  writeFileSync(join(root, 'views/page.ejs'), "<% if (user.role !== 'user') { %>");

  const { status, stderr } = spawnSync(process.execPath, [packagePath('scripts/lint-access.js'), root], {
    encoding: 'utf8',
  });
  expect(stderr.match(/^\S+(?=:)/gm)).toEqual([
    ...CHECKS.map((_, index) => `server/classes/store.ts:${index + 1}`),
    'views/page.ejs:1',
  ]);
  expect(status).toBe(1);
});

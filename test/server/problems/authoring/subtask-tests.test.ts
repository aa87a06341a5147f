import { expect, it } from 'vitest';
import { SUM, useAuthoring } from '../../../support/authoring.ts';
import { SOLUTIONS, SUBTASKS } from '../../../support/site-problems.ts';

const authoring = useAuthoring(SUBTASKS);
const groups = () =>
  authoring
    .tests()
    .map(({ group_name }) => group_name?.[0] ?? '-')
    .join('');

it('puts a typed test in the last subtask unless told otherwise, and an example in none', async () => {
  await authoring.admin.post(`${SUM}/tests`, { input: '5 5' });
  await authoring.admin.post(`${SUM}/tests`, { input: '6 6', group: 'b-mixed', example: 'on' });
  await authoring.bulk({ action: 'example', numbers: '3' });
  expect(groups()).toBe('---abbcc');
});

it('leaves no published test outside the subtasks, and no subtask empty', async () => {
  const replies = [
    await authoring.admin.post(`${SUM}/tests`, { input: '5 5', group: '' }),
    await authoring.bulk({ action: 'delete', numbers: '6' }),
  ];
  expect([replies.map(({ status }) => status), authoring.versions()]).toEqual([[409, 409], 1]);
});

it("does not undo another admin's choice of subtask", async () => {
  const regroup = async (group: string) =>
    (await authoring.bulk({ action: 'group', numbers: '2', group }, 1)).status;
  expect([await regroup('b-mixed'), await regroup('b-mixed'), await regroup('c-large'), groups()]).toEqual([
    303,
    303,
    409,
    '-abbbc',
  ]);
});

it('takes a download back into the same subtasks, and shows no replaced test by a stale choice', async () => {
  const replace = async (files: Record<string, Buffer | string>) => {
    const job = await authoring.admin.job(
      await authoring.admin.upload(`${SUM}/tests/upload`, files, { replace: 'on', subtasks: 'on' }),
    );
    await authoring.admin.post(`${job.location}/apply`);
  };
  await replace({ 'all.zip': await authoring.admin.download(`${SUM}/versions/1/tests.zip`) });
  expect([authoring.versions(), groups()]).toEqual([2, '-aabbc']);
  expect((await authoring.admin.judged(await authoring.admin.submit('sum', SOLUTIONS.right))).body).toContain(
    'data-score="100"',
  );
  await replace({
    'subtask1/2.in': '7 7',
    'subtask1/3.in': '7 6',
    'subtask2/4.in': '8 8',
    'subtask3/6.in': '9 9',
  });
  expect([
    authoring.versions(),
    (await authoring.bulk({ action: 'example', numbers: '2' }, 2)).status,
  ]).toEqual([3, 409]);
});

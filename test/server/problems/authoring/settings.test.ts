import { beforeEach, describe, expect, it } from 'vitest';
import { SUM, useAuthoring } from '../../../support/authoring.ts';
import { editsOf } from '../../../support/site-client.ts';
import { SOLUTIONS } from '../../../support/site-problems.ts';

const [SETTINGS, SUBTASKS] = [`${SUM}/settings`, `${SUM}/subtasks`];

const authoring = useAuthoring();

describe('settings', () => {
  it('make a test set when verdicts depend on them, and only then', async () => {
    const nearly = SOLUTIONS.right.replace('a + b', 'a + b + 0.25');
    await authoring.admin.edit(SETTINGS, {
      golf: 'on',
      difficulty: '4',
      'tag-binary-search': 'on',
      otherTags: 'Melons, Math',
    });
    expect([authoring.site.count('test_sets'), await authoring.admin.verdict('sum', nearly)]).toEqual([
      1,
      'WA',
    ]);
    expect((await authoring.admin.get('/problems/sum')).body).toMatch(
      /4\/5.*Golf board.*tag=binary\+search.*Melons/s,
    );
    await authoring.admin.edit(SETTINGS, {
      comparison: 'floats',
      absoluteTolerance: '0,5',
      timeLimitMs: '2 000',
    });
    expect([authoring.site.count('test_sets'), await authoring.admin.verdict('sum', nearly)]).toEqual([
      2,
      'AC',
    ]);
    expect(editsOf(await authoring.admin.get(SETTINGS))).toMatchObject({
      timeLimitMs: '2000',
      'tag-math': 'on',
      otherTags: 'Melons',
    });
  });

  it('are refused whole, at the field that is wrong', async () => {
    const wrongs = [
      { timeLimitMs: '1.5' },
      { memoryLimitMib: '16' },
      { absoluteTolerance: '', comparison: 'floats' },
      { difficulty: '9', outputLimitMib: '1' },
    ];
    for (const wrong of wrongs as Record<string, string>[]) {
      const reply = await authoring.admin.edit(SETTINGS, { ...wrong, authors: 'Kept' });
      expect(reply.body).toMatch(new RegExp(`name="${Object.keys(wrong)[0]}"[^>]* aria-invalid`));
      expect([reply.status, editsOf(reply).authors]).toEqual([400, 'Kept']);
    }
    expect([authoring.versions(), authoring.site.count('admin_actions')]).toEqual([1, 0]);
  });
});

describe('subtasks', () => {
  beforeEach(() => authoring.admin.post(`${SUM}/hide`));
  const TWO = {
    'name-0': 'small',
    'points-0': '30,5',
    'name-1': 'large',
    'points-1': '69.5',
    'requires-1': 'small, sample',
  };
  const groupsOfTests = () => authoring.tests().map(({ group_name }) => group_name);

  it('take tests, score them, and keep them through a new name', async () => {
    await authoring.admin.edit(SUBTASKS, TWO);
    await authoring.bulk({ action: 'group', checked: '2', group: 'large' });
    await authoring.bulk({ action: 'group', numbers: '2', group: 'small' });
    expect(authoring.names()).toEqual(['sample/1', 'secret/b-telling-name', 'secret/a-small']);
    await authoring.admin.edit(SUBTASKS, { 'name-0': 'kichik' });
    expect(groupsOfTests()).toEqual([null, 'kichik', 'large']);
    const path = await authoring.admin.submit(
      'sum',
      SOLUTIONS.right.replace('a + b', 'a === 40404 ? 0 : a + b'),
    );
    expect((await authoring.admin.judged(path)).body).toContain('data-score="30.5"');
    await authoring.admin.edit(SUBTASKS, { 'name-1': '' });
    expect(groupsOfTests()).toEqual([null, null, 'kichik']);
  });

  it('may be hundreds, and worth thousands', async () => {
    const rows = Array.from({ length: 300 }, (_, row) => [
      [`name-${row}`, `part${row}`],
      [`points-${row}`, '1,000'],
      [`aggregation-${row}`, 'sum'],
    ]);
    await authoring.admin.edit(SUBTASKS, Object.fromEntries(rows.flat()));
    expect((await authoring.admin.edit(SUBTASKS, { 'points-0': '5' })).status).toBe(303);
    expect(editsOf(await authoring.admin.get(SUBTASKS))).toMatchObject({
      'points-0': '5',
      'points-299': '1000',
    });
  });

  it('keep their tests when a new one takes their old name', async () => {
    await authoring.admin.edit(SUBTASKS, TWO);
    await authoring.bulk({ action: 'group', numbers: '1-3', group: 'large' });
    await authoring.admin.edit(SUBTASKS, { 'name-1': 'medium', 'name-2': 'large' });
    expect(groupsOfTests()).toEqual([null, 'medium', 'medium']);
  });

  it('are refused when they require a later one, or when another admin has changed them', async () => {
    const send = await authoring.admin.openForm(SUBTASKS);
    const circular = await send({ ...TWO, 'requires-0': 'large' });
    expect([circular.status, editsOf(circular)]).toMatchObject([400, TWO]);
    await send(TWO);
    const clash = await send({ 'name-0': 'other' });
    expect([clash.status, editsOf(clash)['name-0'], authoring.versions()]).toEqual([409, 'other', 2]);
  });
});

import { describe, expect, it } from 'vitest';
import { countsOf, SUM, useAuthoring } from '../../../support/authoring.ts';
import { verdictOf } from '../../../support/site-client.ts';
import { GOLF, SOLUTIONS } from '../../../support/site-problems.ts';

const authoring = useAuthoring(GOLF);

describe('versions', () => {
  it('show what changed between any two', async () => {
    await authoring.admin.post(`${SUM}/tests`, { input: '-5 1' });
    await authoring.admin.post(`${SUM}/tests/1/2`, { input: '5 5' });
    await authoring.admin.post(`${SUM}/tests/1/3/delete`);
    await authoring.admin.edit(`${SUM}/settings`, { timeLimitMs: '1500' });
    await authoring.admin.job(
      await authoring.admin.edit(`${SUM}/programs/reference`, {
        source: SOLUTIONS.right.replace('a + b', 'b + a'),
      }),
    );
    const { body } = await authoring.admin.get(`${SUM}/versions/6?from=1`);
    expect(body).toMatch(/>1000<.*>1500<.*<del>-console.log\(a \+ b\);<\/del><ins>\+console.log\(b \+ a\)/s);
    expect(Array.from(body.matchAll(/data-change="(\w+)"/g), ([, kind]) => kind)).toEqual([
      'changed',
      'added',
      'removed',
    ]);
    expect((await authoring.admin.get(`${SUM}/versions/7`)).status).toBe(404);
  });

  it('roll back as a new version, unless a newer one has appeared', async () => {
    await authoring.admin.post(`${SUM}/tests`, { input: '-5 1' });
    await authoring.admin.post(`${SUM}/tests`, { input: '-6 1' });
    const rollBack = async (latest: string) =>
      (await authoring.admin.post(`${SUM}/versions/1/roll-back`, { latest })).status;
    expect([await rollBack('2'), await rollBack('3'), await rollBack('3'), authoring.versions()]).toEqual([
      409, 303, 303, 4,
    ]);
    expect(await authoring.admin.verdict('sum', SOLUTIONS.flawed)).toBe('AC');
  });
});

describe('rejudging', () => {
  const rejudge = async (fields = {}) =>
    authoring.admin.job(await authoring.admin.post(`${SUM}/rejudge`, fields));
  const standing = () => [
    authoring.site.count('progress WHERE solved_at'),
    authoring.site.count('golf_bests'),
    authoring.site.count('results'),
  ];

  async function acceptFlawed() {
    const student = await authoring.site.register('student');
    await student.verdict('sum', SOLUTIONS.flawed);
    await authoring.admin.verdict('sum', SOLUTIONS.right);
    await authoring.admin.post(`${SUM}/tests`, { input: '-5 1' });
    return student;
  }

  it('changes nothing until it is applied, and then counts and boards follow', async () => {
    const student = await acceptFlawed();
    await authoring.admin.post(`${(await rejudge()).location}/discard`);
    const job = await rejudge();
    expect([countsOf(job), verdictOf(await student.get('/submissions/1')), standing()]).toEqual([
      { changed: 1 },
      'AC',
      [2, 2, 2],
    ]);
    await authoring.admin.post(`${job.location}/apply`);
    const page = await student.get('/submissions/1');
    expect([verdictOf(page), standing()]).toEqual(['WA', [1, 1, 4]]);
    expect(page.body).toMatch(/-5.*data-earlier-verdict="AC"/s);
    expect(page.body).not.toContain('older test set');
  });

  it('done twice at once gives one result', async () => {
    await acceptFlawed();
    for (const job of [await rejudge({ submission: '1' }), await rejudge({ submission: '1' })])
      await authoring.admin.post(`${job.location}/apply`);
    expect(standing()).toEqual([1, 1, 3]);
  });

  it('leaves a submission that is still being judged to the queue', async () => {
    const resume = authoring.site.pauseJudging();
    const path = await authoring.admin.submit('sum', SOLUTIONS.right);
    expect((await rejudge()).state).toBe('finished');
    resume();
    expect([verdictOf(await authoring.admin.judged(path)), standing()]).toEqual(['AC', [1, 1, 1]]);
  });

  it('is refused after the tests change, and takes no verdict away for a broken checker', async () => {
    await acceptFlawed();
    const stale = await rejudge();
    await authoring.admin.post(
      `${(await authoring.admin.job(await authoring.admin.edit(`${SUM}/programs/checker`, { source: 'null.x' }))).location}/apply`,
    );
    expect((await authoring.admin.post(`${stale.location}/apply`)).status).toBe(409);
    const broken = await rejudge();
    expect([broken.state, broken.body.includes('judge error (2)'), standing()]).toEqual([
      'finished',
      true,
      [2, 2, 2],
    ]);
  });
});

import { describe, expect, it } from 'vitest';
import { countsOf, SUM, useAuthoring } from '../../../support/authoring.ts';
import { editsOf, verdictOf } from '../../../support/site-client.ts';
import { GOLF, SOLUTIONS } from '../../../support/site-problems.ts';
import { inDatabase } from '../../../support/site.ts';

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

  it('hold the whole problem, which a rollback first shows and then restores', async () => {
    const { admin } = authoring;
    const forms = [
      'statement',
      'editorial',
      'settings',
      'programs/generator?key=random',
      'programs/starter?key=javascript',
    ];
    const snapshot = async () => [
      await Promise.all(forms.map(async (form) => editsOf(await admin.get(`${SUM}/${form}`)))),
      authoring.site.sql('SELECT * FROM problem_images, problem_materials'),
    ];
    await admin.upload(`${SUM}/images`, { 'a.svg': '<svg id="old"/>' });
    await admin.edit(`${SUM}/programs/generator`);
    const before = await snapshot();
    const [{ hash }] = authoring.site.sql<{ hash: string }>('SELECT hash FROM problem_images');
    await admin.post(`${SUM}/images/a.svg/delete`, { seen: hash });
    await admin.edit(`${SUM}/statement`, { 'text-en': 'Spoiled.', 'name-ru': 'Другое' });
    await admin.edit(`${SUM}/editorial`, { 'text-uz': '' });
    await admin.edit(`${SUM}/settings`, { difficulty: '4', golf: '' });
    await admin.edit(`${SUM}/programs/generator?key=random`, { source: 'print(7, 7)' });
    await admin.edit(`${SUM}/programs/solution`, { name: 'minus', source: SOLUTIONS.wrong });
    await admin.edit(`${SUM}/programs/starter`);
    expect((await admin.get(`${SUM}/versions`)).body).toMatch(
      /Programs<.*>Settings<.*>Editorial<.*>Statement<.*>Images<.*The first/s,
    );

    const { body } = await admin.get(`${SUM}/versions/3/roll-back`);
    for (const text of [
      'Replace version 10 with version 3',
      '<del>-Spoiled.',
      '<del>-Другое',
      '<ins>+Sir',
      '<del>-print(7, 7)',
      'wrong_answer/minus.js',
      'Difficulty',
      'data-image-change="added"',
    ])
      expect(body).toContain(text);
    expect((await admin.get(`${SUM}/versions/3/images/a.svg`)).body).toContain('old');
    const { location } = await admin.post(`${SUM}/versions/3/roll-back`, { latest: '10' });
    expect((await admin.get(location)).body).toContain('now as it was in version 3');
    expect(await snapshot()).toEqual(before);
    await admin.post(`${SUM}/versions/10/roll-back`, { latest: '11' });
    expect((await admin.get('/problems/sum')).body).toContain('Spoiled.');
    expect(authoring.site.count('test_sets')).toBe(1);
  });

  it('mark a result as older only while it could differ', async () => {
    const { admin } = authoring;
    await admin.verdict('sum', SOLUTIONS.right);
    const isMarked = async () => [
      (await admin.get('/submissions/1')).body.includes('older test set'),
      (await admin.get('/submissions')).body.includes('older tests'),
    ];
    await admin.edit(`${SUM}/statement`, { 'text-en': 'Add.' });
    await admin.job(await admin.edit(`${SUM}/programs/validator`, { source: 'process.exit(42)' }));
    expect([authoring.versions(), await isMarked()]).toEqual([3, [false, false]]);
    await admin.post(`${SUM}/tests`, { input: '-5 1' });
    expect(await isMarked()).toEqual([true, true]);
    await admin.post(`${SUM}/versions/1/roll-back`, { latest: '4' });
    expect([authoring.versions(), await isMarked()]).toEqual([5, [false, false]]);
  });

  it('from before texts had any bring back only their tests', async () => {
    const { admin, site } = authoring;
    await admin.post(`${SUM}/tests`, { input: '-5 1' });
    inDatabase(site.dataDirectory, (database) => database.run('DELETE FROM problem_parts'));
    await admin.edit(`${SUM}/statement`, { 'text-en': 'Later.' });
    expect((await admin.get(`${SUM}/versions/3`)).body).toContain('<del>-Add two numbers.');
    expect((await admin.get(`${SUM}/versions/1/roll-back`)).body).toContain('stay as they are now');
    await admin.post(`${SUM}/versions/1/roll-back`, { latest: '3' });
    expect([authoring.names().length, editsOf(await admin.get(`${SUM}/statement`))['text-en']]).toEqual([
      3,
      'Later.',
    ]);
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
    await authoring.hide();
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

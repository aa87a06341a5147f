import { expect, test } from 'vitest';
import { parseDialogue } from '../../judge/index.ts';
import { BURN, js, useJudge } from '../support/judge.ts';

const fixture = useJudge();

/** Says the test's number, and wants twice that back. */
const DOUBLING = `
  const secret = Number(require('fs').readFileSync(process.argv[2], 'utf8'));
  console.log(secret);
  process.exit(Number(readline()) === 2 * secret ? 42 : 43);`;
const RIGHT = 'console.log(2 * readline());';

function talk(solution: string, interactor = DOUBLING) {
  const rules = {
    comparison: { mode: 'interactor', checker: js(interactor) },
    limits: { timeLimitMs: 200, outputLimitMib: 1 },
  };
  return fixture.run(js(solution), '21\n', '', rules);
}

test.each([
  ['the global readline', RIGHT, 'AC'],
  [
    'the readline module',
    `const lines = require('readline').createInterface({ input: process.stdin }); lines.on('line', (line) => console.log(2 * line));`,
    'AC',
  ],
  ['an answer with no newline', 'process.stdout.write(String(2 * readline()));', 'AC'],
  ['a wrong answer', 'readline(); console.log(1);', 'WA'],
  ['a wrong answer, and then waiting', 'readline(); console.log(1); setTimeout(() => {}, 30000);', 'WA'],
  ['ending before it answers', '', 'WA'],
  ['crashing before it answers', 'readline(); null.x;', 'RTE'],
  ['crashing after the right answer', `${RIGHT} null.x;`, 'RTE'],
  ['computing for ever', 'for (const end = Date.now() + 30000; Date.now() < end; );', 'TLE'],
  ['one endless line', `for (let i = 0; i < 50; i++) process.stdout.write('4'.repeat(1e5));`, 'OLE'],
  [
    'a look at the files of the interactor',
    `try { require('fs').readFileSync('answer.txt'); } catch { ${RIGHT} }`,
    'AC',
  ],
])('a solution with %s', async (_, solution, verdict) => {
  const result = await talk(solution);
  expect(result.verdict, `${result.message}`).toBe(verdict);
});

test('a deadlock is TLE, and says that each side waited', async () => {
  const { tests } = await talk(`require('fs').readFileSync(0);`);
  expect(tests[0]).toMatchObject({ verdict: 'TLE', reason: { kind: 'wall-limit', wasInDialogue: true } });
});

test.each([
  ['throws', 'null.x'],
  ['ends with no ruling', 'console.log(1)'],
])('an interactor that %s is JE', async (_, interactor) => {
  expect((await talk(RIGHT, interactor)).verdict).toBe('JE');
});

test.each([
  ['works', `${BURN} burn(1600);`],
  ['sleeps', 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000);'],
])('an interactor that %s for longer than the wall limit does so in its own time', async (_, delay) => {
  expect((await talk(RIGHT, delay + DOUBLING)).verdict).toBe('AC');
});

test('an interactor that leaves early with a yes still waits for the solution', async () => {
  expect((await talk('readline(); console.log(1);', 'process.exit(42)')).verdict).toBe('AC');
});

test('a failed test keeps the dialogue in order', async () => {
  const { tests } = await talk('console.log(3 * readline());');
  expect(parseDialogue(tests[0]!.dialogue!.text)).toEqual([
    { speaker: 'judge', text: '21' },
    { speaker: 'solution', text: '63' },
  ]);
});

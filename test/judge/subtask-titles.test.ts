import { expect, it } from 'vitest';
import { subtaskTitles } from '../../judge/index.ts';

it.each([
  ['group1 group2', 'Subtask 1, Subtask 2'],
  ['0 subtask_02 g10-large', 'Subtask 0, Subtask 2, Subtask 10: large'],
  ['examples 01_small', 'Examples, Subtask 1: small'],
  ['all', 'All tests'],
  ['easy group1', 'Subtask 1: easy, Subtask 2: group1'],
  ['g1-a g1-b', 'Subtask 1: g1-a, Subtask 2: g1-b'],
])('shows the subtasks %j as %j', (names, titles) => {
  const groups = names.split(' ').map((name) => ({ name }));
  expect([...subtaskTitles(groups).values()].join(', ')).toBe(titles);
});

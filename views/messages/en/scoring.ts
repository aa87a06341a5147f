export const scoring = {
  'label.subtask': 'Subtask',
  'label.subtasks': 'Subtasks',
  'label.points': 'Points',
  'points.of': '{score} of {maxScore}',
  'subtask.scoring': 'Scoring',
  'subtask.pass-fail': 'All or nothing',
  'subtask.sum': 'Each test earns its share',
  'subtask.min': 'The worst test decides',
  'subtask.weighted': 'Each test earns its own points',
  'subtask.graded': 'By the problem’s own rules',
  'subtask.requires': 'Must pass first',
  'subtask.skipped': 'Not run',
  'subtasks.graded':
    'These subtasks are scored by the rules of the imported package, which the table only comes near. You can change their names and points, and the rules stay.',
  'subtasks.graded.replace': 'Discard the package’s rules, and score by this table alone',
  'subtasks.graded.fixed':
    'Under the package’s rules, only names and points can change. Discard those rules to change anything else.',

  'dialogue.title': 'Dialogue',
  'dialogue.judge': 'The judge says',
  'dialogue.solution': 'The solution says',
  'dialogue.input': 'The secret data of the judge',
  'dialogue.input.hint': 'This text goes to the judge, and your solution talks to the judge.',
  'run.not-run': 'The program was not run',
} as const;

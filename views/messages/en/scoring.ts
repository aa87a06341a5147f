export const scoring = {
  'label.subtask': 'Subtask',
  'label.subtasks': 'Subtasks',
  'label.points': 'Points',
  'points.of': '{score} of {maxScore}',
  'subtask.scoring': 'Scoring',
  'subtask.pass-fail': 'All or nothing',
  'subtask.sum': 'Each test earns its share',
  'subtask.min': 'The worst test decides',
  'subtask.requires': 'Must pass first',
  'subtask.skipped': 'Not run',

  'dialogue.title': 'Dialogue',
  'dialogue.judge': 'The judge says',
  'dialogue.solution': 'The solution says',
  'dialogue.input': 'The secret data of the judge',
  'dialogue.input.hint': 'This text goes to the judge, and your solution talks to the judge.',
  'run.not-run': 'The program was not run',
} as const;

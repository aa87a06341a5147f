import type { Translated } from '../catalogue.ts';
import type { scoring as english } from '../en/scoring.ts';

export const scoring: Translated<typeof english> = {
  'label.subtask': 'Подзадача',
  'label.subtasks': 'Подзадачи',
  'label.points': 'Баллы',
  'points.of': '{score} из {maxScore}',
  'subtask.scoring': 'Оценка',
  'subtask.pass-fail': 'Всё или ничего',
  'subtask.sum': 'Каждый тест даёт свою долю',
  'subtask.min': 'По худшему тесту',
  'subtask.requires': 'Сначала должны пройти',
  'subtask.skipped': 'Не запускалась',

  'dialogue.title': 'Диалог',
  'dialogue.judge': 'Пишет жюри',
  'dialogue.solution': 'Пишет решение',
  'dialogue.input': 'Скрытые данные жюри',
  'dialogue.input.hint': 'Этот текст получает программа жюри, а ваше решение общается с ней.',
  'run.not-run': 'Программа не запускалась',
};

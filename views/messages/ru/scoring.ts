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
  'subtask.weighted': 'У каждого теста свои баллы',
  'subtask.graded': 'По собственным правилам задачи',
  'subtask.requires': 'Сначала должны пройти',
  'subtask.skipped': 'Не запускалась',
  'subtasks.graded':
    'Эти подзадачи оцениваются по правилам импортированного пакета, а таблица передаёт их лишь приблизительно. Названия и баллы можно менять, правила при этом сохранятся.',
  'subtasks.graded.replace': 'Отказаться от правил пакета и оценивать только по этой таблице',
  'subtasks.graded.fixed':
    'Пока действуют правила пакета, можно менять только названия и баллы. Чтобы изменить остальное, откажитесь от этих правил.',

  'dialogue.title': 'Диалог',
  'dialogue.judge': 'Пишет жюри',
  'dialogue.solution': 'Пишет решение',
  'dialogue.input': 'Скрытые данные жюри',
  'dialogue.input.hint': 'Этот текст получает программа жюри, а ваше решение общается с ней.',
  'run.not-run': 'Программа не запускалась',
};

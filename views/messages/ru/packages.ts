import type { Translated } from '../catalogue.ts';
import type { packages as english } from '../en/packages.ts';

export const packages: Translated<typeof english> = {
  'label.cpp': 'C++',
  'label.c': 'C',
  'label.python': 'Python',
  'expect.rejected': 'Любой отказ',
  'mode.kattis': 'Стандартный валидатор Kattis',
  'mode.testlib': 'Стандартный чекер Polygon',
  'setting.flags': 'Флаги валидатора',
  'setting.flags.hint': 'Только для валидатора Kattis, например case_sensitive float_tolerance 1e-6.',
  'setting.flags.unknown':
    'Допустимы флаги case_sensitive и space_change_sensitive, а с числом — float_tolerance, float_absolute_tolerance и float_relative_tolerance.',
  'setting.flags.own': 'У этих тестов остаются свои флаги: {list}',
  'setting.standard': 'Стандартный чекер',
  'setting.standard.hint': 'Только для чекера Polygon.',
  'setting.standard.needed': 'Выберите один из стандартных чекеров.',
  'setting.omissions': 'Не поддерживается',
  'setting.omissions.lead':
    'Пакет требует следующего, и это влияет на вердикты или баллы. Пока вы не восполните это в программах, подзадачах или ограничениях, решения не проверяются, а задачу нельзя опубликовать.',
  'setting.waive': 'Всё это учтено: проверять задачу так, как она настроена здесь',
  'program.needs-install':
    'Чтобы запустить эту программу, установите {tools} или перепишите её на JavaScript или TypeScript.',
  'program.native':
    'Эта программа взята из пакета и работает внутри bubblewrap. Её можно править или сменить язык и переписать.',
  'program.testlib':
    'Она вызывается по правилам testlib. Переписанная на JavaScript или TypeScript, она вызывается так, как описано выше.',
  'program.afterwards':
    'После диалога проверяется и то, что записал этот интерактор: {how}. Переписанный интерактор выносит вердикт сам.',
  'program.other-files': 'Остальные её файлы: {list}',
  'program.arguments': 'Её аргументы: {list}',
  'job.import': 'Импорт пакета',
  'desk.export': 'Экспорт',
};

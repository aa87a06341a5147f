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
  'authoring.export': 'Экспорт',

  'import.instead': 'Или импортируйте пакет Kattis, DOMjudge или Polygon',
  'import.lead': 'Формат определяется сам. Прежде чем что-то изменится, вы увидите, что будет импортировано.',
  'import.file': 'Пакет',
  'import.file.hint':
    'Файл .zip или .kpp до {limitMib} МиБ. Из Polygon скачайте полный пакет (full) для Linux.',
  'import.slug.hint':
    'Необязательно: по умолчанию берётся из пакета. Если задача с таким адресом есть, у неё появится новая версия.',
  'import.slug-needed': 'Из имени этого пакета не получается адрес. Укажите его в форме.',
  'import.as-new': 'Это будет новая задача: {slug}.',
  'import.as-draft':
    'Это будет новая задача: {slug}. Она останется черновиком, пока не исправлены ошибки ниже.',
  'import.as-version':
    'Задача {slug} уже есть. Её тексты и программы будут заменены, а у тестов появится новая версия.',
  'import.as-tests': 'Задача {slug} уже есть. Будут заменены только её тесты, в виде новой версии.',
  'import.refused':
    'В пакете есть ошибки, поэтому он не может заменить задачу {slug}, которая уже не черновик. Ничего не изменилось. Исправьте его или импортируйте под другим адресом.',
  'import.publish': 'Импортировать и опубликовать',
  'import.replace': 'Заменить задачу {slug}',
  'import.keep-draft': 'Импортировать как черновик',
  'import.another': 'Импортировать ещё',
  'format.hakam': 'Пакет Hakam',
  'format.icpc': 'Пакет Kattis/ICPC',
  'format.icpc-legacy': 'Пакет Kattis/ICPC, старый формат',
  'format.domjudge': 'Пакет DOMjudge',
  'format.polygon': 'Пакет Polygon',
  'format.loose': 'Только тесты',
  'report.taken': 'Взято',
  'report.converted': 'Преобразовано',
  'report.skipped': 'Пропущено',
  'report.unsupported': 'Не поддерживается',
  'noted.statement': 'Условия',
  'noted.editorial': 'Разборы',
  'noted.image': 'Картинки и PDF',
  'noted.tests': 'Тесты',
  'noted.subtask': 'Подзадачи и их баллы',
  'noted.time-limit': 'Ограничение времени, мс',
  'noted.memory-limit': 'Ограничение памяти, МиБ',
  'noted.checker': 'Чекер',
  'noted.interactor': 'Интерактор',
  'noted.validator': 'Валидаторы',
  'noted.reference': 'Эталонное решение',
  'noted.solution': 'Известные решения',
  'noted.markdown': 'Переведено в Markdown',
  'noted.pdf': 'Условие предлагается в виде PDF',
  'noted.built-in': 'Сравнивается встроенным аналогом',
  'noted.time-derived': 'Ограничение времени выведено из самого медленного верного решения, мс',
  'noted.time-defaulted': 'Ограничение времени не задано и не выведено, взято значение по умолчанию, мс',
  'noted.memory-defaulted': 'Ограничение памяти не задано, взято значение по умолчанию, МиБ',
  'noted.memory-raised': 'Ограничение памяти поднято до минимума, нужного Node, МиБ',
  'noted.normalised': 'Файлы тестов сохранены в UTF-8 с LF и переводом строки в конце; что отличалось',
  'noted.split-group': 'Группы с разными баллами за тесты разбиты на подзадачи',
  'noted.standard-streams': 'Вместо этих файлов решения используют стандартный ввод и вывод',
  'noted.shown-dialogue': 'Примеры диалогов без теста добавлены в условие',
  'noted.build-script': 'Скрипты сборки не запускаются; исходники компилируются с их макросами',
  'noted.unused-file': 'Неиспользуемые файлы',
  'noted.unused-setting': 'Неиспользуемые настройки',
  'noted.other-language': 'Решения и валидаторы, которые здесь нельзя запустить',
  'noted.no-reference': 'Эталонного решения нет: ни одно из верных решений здесь не проходит',
  'noted.shown-example':
    'В примерах показан настоящий тест, а не текст, который пакет показывает вместо него',
  'noted.markup': 'Разметка и картинки, которые не удалось преобразовать',
  'noted.omission': 'Это влияет на вердикты или баллы, поэтому задача остаётся черновиком',
  'export.lead':
    'Последняя версия в виде пакета формата ICPC 2025-09. В нём все тесты и ответы, поэтому не давайте его ученикам. При импорте в Hakam получится та же задача.',
  'export.download': 'Скачать пакет',
  'export.failed': 'Задачу нельзя экспортировать:',
  'export.done': 'Записан файл {file}.',
  'export.elsewhere': 'В других системах',
  'export.comparison': 'Это сравнение игнорируется, используется стандартный валидатор',
  'export.afterwards': 'Это сравнение после диалога игнорируется, решает один интерактор',
  'export.partial-credit':
    'Балл, который пишет чекер, считается ошибкой на примерах и в подзадачах «всё или ничего»',
  'export.points': 'Баллы округляются до целых',
  'export.requirement': 'Эти зависимости подзадач игнорируются',
  'export.setting': 'Эти настройки из hakam.yaml игнорируются',
  'export.omission': 'В пакете нет того, что Hakam не импортировал',
  'export.image': 'Эти картинки могут не показаться из-за имени или типа',
  'export.own-globals': 'Эти решения используют readline() или print(), которых нет в обычном Node',
  'export.lacking': 'Формат требует этого, а у задачи этого нет',

  'setting.omissions.public':
    'Эта версия требует того, что не поддерживается, поэтому ни одно решение не проверялось бы. Сначала скройте задачу.',

  'import.other-problem':
    'Адрес {slug} занят другой задачей. Укажите для этой свой адрес или, чтобы заменить ту задачу, укажите {slug}.',
  'noted.disputed-scoring':
    'При непройденном тесте эти группы в разных системах оцениваются по-разному. Здесь sum сохраняет баллы за остальные тесты, а pass-fail — нет',
};

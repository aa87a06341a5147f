import type { JUDGE_MESSAGES } from '../../../judge/index.ts';
import type { Translated } from '../catalogue.ts';

export const judge: Translated<typeof JUDGE_MESSAGES> = {
  'reason.compile-error': 'Код не компилируется.',
  'reason.compile-error.at': 'Код не компилируется: см. строку {line}, столбец {column}.',
  'reason.compiler-limit': 'Код слишком велик или слишком глубоко вложен, чтобы его скомпилировать.',
  'reason.mismatch': 'Первое отличие: строка {line}, столбец {column}.',
  'reason.checker-rejected': 'Чекер не принял ответ.',
  'reason.exception': 'Программа выбросила исключение.',
  'reason.exception.at': 'Программа выбросила исключение: строка {line}, столбец {column}.',
  'reason.exit-code': 'Программа завершилась с кодом {code}.',
  'reason.signal': 'Программа остановлена сигналом {signal}.',
  'reason.cpu-limit': 'Программа израсходовала процессорное время.',
  'reason.wall-limit':
    'Программа чего-то ждала и не завершилась. Проверьте, не остался ли работающий таймер.',
  'reason.memory-limit': 'Программа превысила ограничение памяти.',
  'reason.output-limit': 'Программа вывела больше, чем разрешено.',
  'reason.judge-error': 'Проверяющая система не смогла закончить работу.',
  'reason.partial-credit': 'Чекер дал за этот вывод {percent}% баллов теста.',
  'reason.deadlock':
    'Программа и жюри ждали друг друга. Читайте по одной строке и завершайте каждую выводимую строку.',

  'mismatch.only-spacing': 'Отличаются только пробелы или переводы строк.',
  'mismatch.only-case': 'Отличается только регистр букв.',
  'mismatch.no-output': 'Ничего не выведено.',
  'mismatch.output-too-short': 'Вывод заканчивается слишком рано.',
  'mismatch.output-too-long': 'После ответа выведено лишнее.',

  'advice.process':
    'Запускать другие процессы и посылать им сигналы нельзя. Выполняйте всю работу в своей программе.',
  'advice.thread': 'Рабочие потоки (worker threads) запрещены. Выполняйте всю работу в основном потоке.',
  'advice.network': 'Сеть недоступна. Читайте все нужные данные из стандартного ввода.',
  'advice.package':
    'Пакеты npm подключать нельзя. Используйте встроенные модули Node или добавьте нужный код в решение.',
  'advice.module':
    'Этот модуль здесь недоступен. Пишите решение в одном файле и используйте встроенные модули, например fs и readline.',
  'advice.file':
    'Этот файл открыть нельзя. Читайте стандартный ввод или input.txt, пишите в стандартный вывод или output.txt.',
  'advice.recursion':
    'Рекурсия оказалась слишком глубокой. Проверьте, что она всегда доходит до базового случая, или замените её циклом.',

  'fault.missing-file': 'файл отсутствует',
  'fault.unreadable-file': 'файл не читается',
  'fault.invalid-setting': 'неверная настройка',
  'fault.unsupported': 'это не поддерживается',
  'fault.no-tests': 'в задаче нет тестов',
  'fault.too-many-tests': 'тестов больше, чем разрешено',
  'fault.file-too-large': 'файл больше, чем разрешено',
  'fault.missing-answer': 'у теста нет ответа, а у задачи нет эталонного решения',
  'fault.does-not-compile': 'программа не компилируется',
  'fault.generator-failed': 'генератор дал сбой',
  'fault.validator-failed': 'валидатор дал сбой',
  'fault.invalid-input': 'валидатор отклонил входные данные',
  'fault.reference-failed': 'эталонное решение дало сбой',
  'fault.checker-failed': 'чекер дал сбой',
  'fault.answer-disagrees': 'ответ расходится с эталонным решением',
  'fault.no-problem': 'нет ни problem.yaml, ни тестов вида 1.in и 1.out',
  'fault.zip-corrupt': 'архив повреждён или это не zip',
  'fault.zip-encrypted': 'архив защищён паролем; упакуйте его заново без пароля',
  'fault.zip-method': 'метод сжатия не поддерживается; упакуйте заново методом Deflate',
  'fault.unpacks-too-large': 'после распаковки размер больше, чем разрешено',
  'fault.too-many-files': 'файлов больше, чем разрешено',
  'fault.outside-path': 'путь или ссылка ведёт наружу или в никуда',
  'fault.bad-path': 'имя слишком длинное или содержит управляющие символы',
  'fault.duplicate-path': 'имя встречается дважды',
  'fault.ungrouped-test': 'тест не входит ни в одну подзадачу и не даёт баллов',
  'fault.empty-group': 'в подзадаче нет тестов',
  'fault.misplaced-group': 'подзадача объявлена дважды или зависит от подзадачи, которая не идёт перед ней',
  'fault.no-name': 'у задачи нет названия',
  'fault.no-statement': 'у задачи нет условия',
  'fault.untranslated-name': 'нет названия на этом языке',
  'fault.untranslated-statement': 'нет условия на этом языке',
  'fault.untranslated-editorial': 'нет разбора на этом языке',
  'fault.no-examples': 'ни один тест не отмечен как пример',
  'fault.no-validator': 'валидатора нет, поэтому входные данные ничем не проверены',
  'fault.no-reference': 'эталонного решения нет, поэтому ответы ничем не проверены',
  'fault.duplicate-input': 'входные данные совпадают с другим тестом',
  'fault.unexpected-verdict': 'решение получает не тот вердикт, который ожидался',
  'fault.slow-accepted': 'верное решение тратит больше половины лимита времени',
  'fault.narrow-timeout':
    'решение, которое должно быть слишком медленным, лишь немного превышает лимит времени',
  'fault.needs-install':
    'чтобы запустить эту программу, установите следующее или перепишите её на JavaScript или TypeScript',
  'fault.untried-solution': 'решение не проверено, так как для этого нужно установить',
  'fault.incomplete-package':
    'в пакете нет сгенерированных тестов или ответов; создайте в Polygon полный пакет (full) и скачайте его версию для Linux',
  'fault.several-problems': 'здесь несколько задач; берите их по одной',
  'fault.no-dialogue': 'у примера нет диалога; его создаёт эталонное решение',
  'fault.not-text': 'файл не текстовый; сохраните его в UTF-8',
};

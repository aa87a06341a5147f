import type { Translated } from '../catalogue.ts';
import type { faults as english } from '../en/faults.ts';

export const faults: Translated<typeof english> = {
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
};

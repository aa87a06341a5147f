import type { Translated } from '../catalogue.ts';
import type { cli as english } from '../en/cli.ts';

export const cli: Translated<typeof english> = {
  'cli.unknown-problem':
    'Нет ни задачи, ни папки, ни архива с именем «{name}». Встроенные задачи: {bundled}.',
  'cli.skipped': 'Пропущены, так как это не тесты: {files}',
  'cli.unpaired': 'Пропущены, так как нет парного файла: {files}',
  'cli.unknown-language': '{file}: неизвестный язык. Имя файла должно оканчиваться на одно из: {list}.',
  'cli.language-not-installed': 'На этом компьютере нельзя использовать {name}. Требуется: {obstacle}',
  'cli.unreadable-source': '{file}: не удалось прочитать файл ({cause}).',
  'cli.unwritable-file': '{file}: не удалось записать файл ({cause}).',
  'cli.source-too-large': '{file}: размер кода больше ограничения в {limit} КиБ.',
  'cli.not-text': '{file}: файл не текстовый. Сохраните его в UTF-8.',
  'cli.empty-source': '{file}: файл пуст.',
  'cli.unknown-symbol': 'В этой задаче нет заменяемого символа «{symbol}». Её символы: {offered}.',
  'cli.not-one-character': 'Укажите ровно один символ вместо «{symbol}», например: --symbol "{symbol}=#".',
};

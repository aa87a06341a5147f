import type { Translated } from '../catalogue.ts';
import type { operations as english } from '../en/operations.ts';

export const operations: Translated<typeof english> = {
  'error.503': 'Сайт перегружен',
  'error.507': 'На диске нет места',
  'refusal.no-space':
    'На диске сервера нет места, поэтому сохранить не удалось. Остальные данные целы. Сообщите администратору и повторите, когда место появится.',
  'refusal.locked':
    'База данных сайта занята другой программой, поэтому сейчас ничего нельзя сохранить. Повторите чуть позже, а если это не пройдёт, сообщите администратору.',
  'refusal.stream-limit':
    'Достигнут предел потоков событий ({limit}). Страницы по-прежнему обновляются сами.',
  'queue.full': 'Очередь заполнена (предел: {limit}). Отправьте ещё раз через полминуты.',
  'queue.place': 'Место в очереди: {place}',
  'queue.workers-only': 'Этот адрес только для проверяющих машин сайта.',
  'queue.private-metrics': 'Для метрик нужен вход администратора или токен метрик.',
  'queue.title': 'Очередь',
  'queue.now': 'Сейчас',
  'queue.waiting': 'Ожидают',
  'queue.judging': 'Проверяются',
  'queue.longest-wait': 'Самое долгое ожидание',
  'queue.free-disk': 'Свободно на диске',
  'queue.seconds': '{value} с',
  'queue.gib': '{value} ГиБ',
  'queue.recent': 'Последние 15 минут',
  'queue.judged': 'Проверено посылок: {total}',
  'queue.stage': 'Этап',
  'queue.stage.wait': 'В очереди',
  'queue.stage.judging': 'Проверка',
  'queue.median': 'Медиана',
  'queue.p95': '95% за',
  'queue.longest': 'Максимум',
  'queue.workers': 'Проверяющие машины',
  'queue.machine': 'Машина',
  'queue.this-machine': 'Этот компьютер',
  'queue.threads': 'Потоки',
  'queue.jobs': 'В работе',
  'queue.done': 'Выполнено',
  'queue.cache': 'Кеш',
  'queue.trouble.unreachable': 'Не может связаться с сайтом, чтобы получить тесты',
  'queue.trouble.secret': 'Сайт не принимает её секретный ключ',
  'queue.trouble.version': 'Работает на другой версии Hakam',
  'queue.trouble.cache': 'Не может записать в свой кеш',
  'queue.fault.redis': 'Нет связи с Redis. Решения сохраняются и будут проверены, когда связь восстановится.',
  'queue.fault.workers':
    'Нет готовых проверяющих машин. Решения сохраняются и будут проверены, когда такая появится.',
  'queue.fault.disk': 'Диск заполнен или почти заполнен. Освободите место: сайт продолжит работу сам.',
};

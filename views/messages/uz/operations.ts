import type { Translated } from '../catalogue.ts';
import type { operations as english } from '../en/operations.ts';

export const operations: Translated<typeof english> = {
  'error.503': 'Sayt band',
  'error.507': 'Diskda joy qolmadi',
  'refusal.no-space':
    'Server diskida joy qolmagani uchun bu saqlanmadi. Boshqa hech narsa yoʻqolmadi. Administratorga xabar bering va joy boʻshagach, qayta urinib koʻring.',
  'refusal.locked':
    'Sayt maʼlumotlar bazasini boshqa dastur band qilib turibdi, shuning uchun hozir hech narsani saqlab boʻlmaydi. Birozdan keyin qayta urinib koʻring, davom etsa administratorga ayting.',
  'refusal.stream-limit':
    'Hodisalar oqimlari soni chegaraga yetdi ({limit}). Sahifalar baribir oʻzi yangilanib turadi.',
  'queue.full': 'Navbat toʻldi (chegara: {limit}). Yarim daqiqadan keyin qayta yuboring.',
  'queue.place': 'Navbatdagi oʻrni: {place}',
  'queue.workers-only': 'Bu manzil faqat saytning tekshiruvchi kompyuterlari uchun.',
  'queue.private-metrics':
    'Koʻrsatkichlarni koʻrish uchun administrator sifatida kirish yoki maxsus token kerak.',
  'queue.title': 'Navbat',
  'queue.now': 'Hozir',
  'queue.waiting': 'Kutmoqda',
  'queue.judging': 'Tekshirilmoqda',
  'queue.longest-wait': 'Eng uzoq kutish',
  'queue.free-disk': 'Diskdagi boʻsh joy',
  'queue.seconds': '{value} s',
  'queue.gib': '{value} GiB',
  'queue.recent': 'Soʻnggi 15 daqiqa',
  'queue.judged': 'Tekshirilgan urinishlar: {total}',
  'queue.stage': 'Bosqich',
  'queue.stage.wait': 'Navbatda',
  'queue.stage.judging': 'Tekshiruv',
  'queue.median': 'Mediana',
  'queue.p95': '95 foizi',
  'queue.longest': 'Eng uzogʻi',
  'queue.workers': 'Tekshiruvchilar',
  'queue.machine': 'Kompyuter',
  'queue.this-machine': 'Shu kompyuter',
  'queue.threads': 'Oqimlar',
  'queue.jobs': 'Bajarmoqda',
  'queue.done': 'Bajargan',
  'queue.cache': 'Kesh',
  'queue.trouble.unreachable': 'Testlarni olish uchun saytga ulana olmayapti',
  'queue.trouble.secret': 'Sayt uning maxfiy kalitini qabul qilmayapti',
  'queue.trouble.version': 'Hakamning boshqa versiyasida ishlayapti',
  'queue.trouble.cache': 'Keshiga yoza olmayapti',
  'queue.fault.redis': 'Redis bilan aloqa yoʻq. Yechimlar saqlanadi va aloqa tiklangach tekshiriladi.',
  'queue.fault.workers':
    'Tayyor tekshiruvchi yoʻq. Yechimlar saqlanadi va tekshiruvchi ulangach tekshiriladi.',
  'queue.fault.disk': 'Disk toʻlgan yoki toʻlay deb qolgan. Joy boʻshating: sayt ishini oʻzi davom ettiradi.',
};

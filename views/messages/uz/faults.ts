import type { Translated } from '../catalogue.ts';
import type { faults as english } from '../en/faults.ts';

export const faults: Translated<typeof english> = {
  'fault.no-problem': 'na problem.yaml, na birorta test (masalan, 1.in va 1.out) topildi',
  'fault.zip-corrupt': 'arxiv buzilgan yoki zip emas',
  'fault.zip-encrypted': 'arxiv parol bilan yopilgan; uni parolsiz qayta yarating',
  'fault.zip-method': 'siqish usuli qoʻllab-quvvatlanmaydi; Deflate usuli bilan qayta yarating',
  'fault.unpacks-too-large': 'ochilgandagi hajmi chegaradan katta',
  'fault.too-many-files': 'fayllar soni chegaradan koʻp',
  'fault.outside-path': 'yoʻl yoki havola tashqariga yoki mavjud boʻlmagan joyga olib boradi',
  'fault.bad-path': 'nom juda uzun yoki unda boshqaruv belgilari bor',
  'fault.duplicate-path': 'nom ikki marta uchraydi',
  'fault.ungrouped-test': 'test hech bir qism masalaga kirmaydi va ball bermaydi',
  'fault.empty-group': 'qism masalada testlar yoʻq',
  'fault.misplaced-group':
    'qism masala ikki marta berilgan yoki oʻzidan oldin kelmaydigan qism masalaga bogʻliq',
  'fault.no-name': 'masalaning nomi yoʻq',
  'fault.no-statement': 'masalaning sharti yoʻq',
  'fault.untranslated-name': 'bu tilda nom yoʻq',
  'fault.untranslated-statement': 'bu tilda shart yoʻq',
  'fault.untranslated-editorial': 'bu tilda tahlil yoʻq',
  'fault.no-examples': 'birorta test misol deb belgilanmagan',
  'fault.no-validator': 'validator yoʻq, kiruvchi maʼlumotlarni hech narsa tekshirmaydi',
  'fault.no-reference': 'etalon yechim yoʻq, javoblarni hech narsa tekshirmaydi',
  'fault.duplicate-input': 'kiruvchi maʼlumotlar boshqa testdagi bilan bir xil',
  'fault.unexpected-verdict': 'yechim kutilgan natijani olmadi',
  'fault.slow-accepted': 'toʻgʻri yechim vaqt chegarasining yarmidan koʻpini sarflaydi',
  'fault.narrow-timeout': 'sekin boʻlishi kerak boʻlgan yechim vaqt chegarasidan sal oshadi, xolos',

  'fault.needs-install':
    'bu dasturni ishga tushirish uchun quyidagilarni oʻrnating yoki uni JavaScript yoxud TypeScriptda qayta yozing',
  'fault.untried-solution': 'yechim sinalmadi, chunki buning uchun quyidagilarni oʻrnatish kerak',
  'fault.incomplete-package':
    'paketda generatsiya qilingan testlar yoki javoblar yoʻq; Polygonda toʻliq (full) paket yarating va uning Linux nusxasini yuklab oling',
  'fault.several-problems': 'bu yerda bir nechta masala bor; ularni bittadan oling',
  'fault.no-dialogue': 'misolda koʻrsatiladigan muloqot yoʻq; uni etalon yechim hosil qiladi',
};

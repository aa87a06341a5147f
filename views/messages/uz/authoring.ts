import type { Translated } from '../catalogue.ts';
import type { authoring as english } from '../en/authoring.ts';

export const authoring: Translated<typeof english> = {
  'authoring.edit': 'Masalani tahrirlash',
  'authoring.statement': 'Shart',
  'authoring.editorial': 'Tahlil',
  'authoring.images': 'Rasmlar',
  'authoring.settings': 'Sozlamalar',
  'authoring.programs': 'Dasturlar',
  'authoring.tests': 'Testlar',
  'authoring.subtasks': 'Qism masalalar',
  'authoring.verify': 'Tekshirish',
  'authoring.versions': 'Versiyalar',
  'authoring.publish': 'Tekshirib, eʼlon qilish',
  'authoring.hide': 'Yashirish',
  'authoring.archive': 'Arxivlash',
  'authoring.saved': 'Saqlandi.',
  'desk.not-public': 'Bu masala eʼlon qilinmagan, shuning uchun uni yashirib ham, arxivlab ham boʻlmaydi.',
  'withdrawal.title': 'Bu masala oʻquvchilarga hali kerak',
  'withdrawal.in-use':
    'Undan ayriladigan tugamagan musobaqalar: {contests} ta. Undan ayriladigan yopilmagan topshiriqlar: {assignments} ta.',
  'withdrawal.hide.effect':
    'Uni yashirsangiz, oʻquvchilar uni oʻqiy olmaydi va yechim yubora olmaydi. Toʻplagan ballari saqlanadi.',
  'withdrawal.archive.effect':
    'Uni arxivlasangiz, oʻquvchilar uni oʻqiy oladi, lekin yechim yubora olmaydi. Toʻplagan ballari saqlanadi.',
  'withdrawal.delete.effect':
    'Uni oʻchirsangiz, tiklamaguningizcha oʻquvchilar uni oʻqiy olmaydi va yechim yubora olmaydi. Toʻplagan ballari saqlanadi.',
  'withdrawal.hide.confirm': 'Baribir yashirish',
  'withdrawal.archive.confirm': 'Baribir arxivlash',
  'withdrawal.delete.confirm': 'Baribir oʻchirish',
  'withdrawal.cancel': 'Oʻzgartirmaslik',
  'edit.clash':
    'Siz ochganingizdan keyin buni boshqa birov oʻzgartirdi, shuning uchun hech narsa saqlanmadi. Hozir saqlangan holat bilan solishtiring; qayta saqlasangiz, u almashtiriladi.',
  'edit.rival': 'Boshqa administrator saqlagani',
  'list.shown': 'Koʻrsatildi: {shown} / {total}.',
  'field.integer': '{min} dan {max} gacha butun son kiriting.',
  'field.decimal': '0 dan {max} gacha son kiriting.',
  'field.ambiguous': '{typed} ni ikki xil oʻqish mumkin. {whole} yoki {fraction} deb yozing.',
  'field.name': 'Nom 64 tagacha lotin harfi, raqam, nuqta, chiziqcha va pastki chiziqdan iborat boʻladi.',
  'field.length': 'Matn juda uzun. Chegara: {max} ta belgi.',
  'field.ranges': 'Sonlar va oraliqlarni kiriting, masalan: 1-20, 25.',
  'field.too-many-numbers': 'Sonlar juda koʻp. Chegara: {limit} ta.',

  'texts.name': 'Nomi',
  'texts.name-needed': 'Masalaga nom kerak.',
  'texts.original': 'Asl matn tili',
  'texts.is-original': 'asl matn',
  'texts.outdated': 'asl matndan eskiroq',
  'texts.still-current': 'Bu tarjimani oʻzgartirish shart emas',
  'texts.hint':
    'Markdown bilan yozing: sarlavha uchun ##, formula uchun $x^2$, rasm uchun ![](nom.png). Misollar testlardan olinadi.',
  'images.hint': 'PNG, JPEG, GIF, WebP yoki SVG, bir martada {limitMib} MiB gacha.',
  'images.not-image': '{name} PNG, JPEG, GIF, WebP yoki SVG rasmi emas.',
  'images.taken':
    '{name} nomli boshqa rasm bor. Yangisining nomini oʻzgartiring yoki eskisini almashtirishni tanlang.',
  'images.replace': 'Shu nomdagi rasmlarni almashtirish',
  'images.clash': '{name} rasmi endi siz koʻrgan rasm emas, shuning uchun u oʻchirilmadi.',
  'images.in-use': 'matnda ishlatilgan',

  'setting.judging': 'Tekshiruv',
  'setting.catalogue': 'Masalalar roʻyxatida',
  'setting.timeLimitMs': 'Vaqt chegarasi, ms',
  'setting.memoryLimitMib': 'Xotira chegarasi, MiB',
  'setting.outputLimitMib': 'Chiqish hajmi chegarasi, MiB',
  'setting.comparison': 'Solishtirish',
  'setting.absoluteTolerance': 'Mutlaq xatolik',
  'setting.relativeTolerance': 'Nisbiy xatolik',
  'setting.tolerance.hint': 'Faqat haqiqiy sonlar uchun, masalan: 1e-6.',
  'setting.tolerance-needed': 'Haqiqiy sonlarni solishtirish uchun xatolik kerak, masalan: 1e-6.',
  'setting.feedback': 'Yechuvchi nimani koʻradi',
  'setting.golf': 'Golf: qabul qilingan yechimlarni uzunligi boʻyicha saralash',
  'setting.function': 'Yechim funksiya boʻla olishi uchun signatura belgilash',
  'setting.signature': 'Signatura',
  'setting.difficulty': 'Qiyinlik',
  'setting.authors': 'Mualliflar',
  'setting.otherTags': 'Boshqa mavzular',
  'setting.commas': 'Vergul bilan ajrating.',
  'setting.outputOnException': 'Istisno oʻrniga olinadigan chiqish',
  'setting.notation': 'Yechuvchi almashtira oladigan belgilar',
  'setting.pathStep': 'Boshlovchilar yoʻlidagi qadam',
  'setting.outdated': 'Asl matndan eskiroq tarjimalar',
  'mode.lines': 'Satrma-satr',
  'mode.exact': 'Baytma-bayt',
  'mode.tokens': 'Soʻzma-soʻz',
  'mode.floats': 'Haqiqiy sonlar',
  'mode.checker': 'Tekshiruvchi dastur bilan',
  'mode.interactor': 'Interaktor bilan',
  'feedback.first-failure': 'Misollar va birinchi oʻtmagan test',
  'feedback.examples': 'Faqat misollar',

  'subtasks.hint':
    'Qism masalalar shu tartibda tekshiriladi. Oʻchirish uchun nomini boʻsh qoldiring. Avval oʻtishi shart boʻlganlarini vergul bilan ajrating; sample misollarni bildiradi. Testlar qism masalalarga «Testlar» sahifasida biriktiriladi.',
  'subtasks.more': 'Yana qatorlar',
  'subtasks.none': 'Qism masalasiz',
  'subtasks.name-rule': 'Qism masala nomi 64 tagacha belgidan iborat boʻladi, unda vergul boʻlmaydi.',
  'subtasks.misplaced':
    '{name} qism masalasining nomi band yoki u oʻzidan yuqorida boʻlmagan qism masalani talab qiladi.',

  'programs.lead':
    'Har bir dastur andozadan boshlanadi. Andozalar birgalikda ishlaydigan masalani tashkil etadi: ikki son yigʻindisi.',
  'program.add': 'Qoʻshish',
  'program.delete': 'Bu dasturni oʻchirish',
  'program.keys': 'Ctrl+Enter saqlaydi. Muharrirdan chiqish: Esc, soʻng Tab.',
  'program.languages':
    'Har bir oʻquvchi xabarning oʻz tili belgisi — [uz], [en] yoki [ru] — bilan boshlangan satrlarini va belgisiz satrlarni koʻradi.',
  'program.reference': 'Etalon yechim',
  'program.reference.purpose': 'Testlarning javoblarini hosil qiladi.',
  'program.reference.contract':
    'U masala chegaralari ichida kiruvchi maʼlumotlarni oʻqib, javobni chiqaradi.',
  'program.validator': 'Validator',
  'program.validator.purpose': 'Kiruvchi maʼlumotlar shartga mosligini tekshiradi.',
  'program.validator.contract':
    'Qabul qilish uchun 42 kodi bilan tugaydi; aks holda xato satrni koʻrsatib, 43 kodi bilan tugaydi.',
  'program.generator': 'Generator',
  'program.generator.purpose': 'Har bir boshlangʻich son uchun bitta test chiqaradi.',
  'program.generator.contract':
    'process.argv ichida 2-indeksdan boshlab boshlangʻich son, hajm va argumentlaringiz turadi. Math.random() boshlangʻich songa bogʻliq.',
  'program.solution': 'Maʼlum yechim',
  'program.solution.purpose':
    'Testlar ularni farqlashini koʻrsatish uchun ataylab toʻgʻri yoki notoʻgʻri yoziladi.',
  'program.solution.contract': 'U kutilgan natijani olmasa, masala tekshiruvdan oʻtmaydi.',
  'program.checker': 'Tekshiruvchi dastur',
  'program.checker.purpose': 'Toʻgʻri javoblar bir nechta boʻlsa yoki qisman ball berilsa, hukm chiqaradi.',
  'program.checker.contract':
    'Argumentlari: kirish fayli, javob fayli va izohlar papkasi; yechim chiqishini stdin orqali oʻqiydi. Qabul qilsa 42, rad etsa 43 kodi bilan tugaydi. Qisman ball uchun shu papkadagi score_multiplier.txt fayliga 0 dan 1 gacha ulushni yozib, 42 bilan tugating.',
  'program.interactor': 'Interaktor',
  'program.interactor.purpose': 'Masalani interaktiv qiladi: yechim ishlayotganda u bilan muloqot qiladi.',
  'program.interactor.contract':
    'Argumentlari va tugash kodlari tekshiruvchi dasturniki kabi. Chiqargani yechimga boradi, javoblarni readline() beradi.',
  'program.adapter': 'Funksiya adapteri',
  'program.adapter.purpose': 'Yechim berilgan signaturali funksiya boʻlishiga imkon beradi.',
  'program.adapter.contract':
    'Uning export default funksiyasi kirishni argumentlarga aylantiradi, solve ni chaqiradi va natijani matn qilib qaytaradi.',
  'program.starter': 'Boshlangʻich kod',
  'program.starter.purpose': 'Yechuvchining muharririda dastlab turadigan kod.',
  'program.starter.contract': 'Har bir til uchun bittadan boʻladi.',
  'program.min-size': 'Eng kichik hajm',
  'program.max-size': 'Eng katta hajm',
  'program.expected': 'Kutilgan natija',
  'expect.partial': 'Qisman ball',
  'program.taken': '{name} nomli boshqa dastur bor.',
  'program.starter-taken': 'Bu til uchun boshlangʻich kod bor.',
  'program.signature-needed': 'Yechuvchilar koʻradigan signaturani kiriting.',
  'program.one-judge':
    'Masalada yo tekshiruvchi dastur, yo interaktor boʻladi. Avval ikkinchisini oʻchiring.',
  'program.plain-dialogue': 'Interaktiv masalada funksiya adapteri ham, oʻz belgilari ham boʻlmaydi.',
  'program.does-not-compile': 'Dastur saqlanmadi.',
  'program.clash':
    'Siz ochganingizdan keyin bu dasturni boshqa birov oʻzgartirdi, shuning uchun u oʻchirilmadi.',

  'bulk.title': 'Tanlangan testlar bilan',
  'bulk.all': 'Shu sahifadagi hammasini tanlash',
  'bulk.numbers': 'Raqami boʻyicha ham tanlash',
  'bulk.none': 'Kamida bitta testni tanlang.',
  'bulk.example': 'Misol qilish',
  'bulk.secret': 'Yashirin qilish',
  'bulk.download': 'Yuklab olish',
  'bulk.download-all': 'Hammasini zip qilib yuklab olish',
  'bulk.delete': 'Oʻchirish',
  'bulk.position': 'Birinchisining yangi raqami',
  'bulk.move': 'Shu oʻringa koʻchirish',
  'bulk.group': 'Shu qism masalaga biriktirish',
  'bulk.hint':
    'Misollar doim birinchi turadi, har bir qism masala testlari ketma-ket boʻladi. Har bir oʻzgarish yangi versiya yaratadi, uni ortga qaytarish mumkin.',

  'versions.title': '{version}-versiya',
  'versions.current': 'joriy',
  'versions.packaged': 'Paketdan',
  'versions.unknown': 'Bunday versiya yoʻq.',
  'versions.from': 'Solishtiriladigan versiya',
  'versions.same': 'Farq yoʻq.',
  'versions.reordered': 'Testlar tartibi oʻzgargan.',
  'versions.copy': '{version}-versiyaga qaytarildi',
  'versions.judging': 'Testlar va tekshirish',
  'versions.first': 'Birinchi versiya',
  'versions.changed': 'Nima oʻzgardi',
  'versions.roll-back': 'Shu versiyaga qaytarish…',
  'versions.roll-back.title': '{version}-versiyaga qaytarish',
  'versions.roll-back.hint':
    'Quyidagi oʻzgarishlar kiritiladi va {version}-versiyaning nusxasi {next}-versiya boʻladi. {latest}-versiya saqlanadi, unga qaytishingiz mumkin.',
  'versions.roll-back.confirm': '{latest}-versiyani {version}-versiya bilan almashtirish',
  'versions.roll-back.same': 'Masala hozir ham {version}-versiyadagidek, qaytaradigan narsa yoʻq.',
  'versions.tests-only':
    'Bu versiya faqat testlar va tekshirish versiyalanadigan paytdan qolgan. Matnlar, rasmlar va boshqa dasturlar hozirgidek qoladi.',
  'versions.restored': 'Masala endi {version}-versiyadagidek.',
  'versions.stale':
    'Bu sahifani ochganingizdan keyin masala oʻzgardi, shuning uchun hech narsa qilinmadi. Quyidagi oʻzgarishlarni qayta koʻrib chiqing.',
  'change.before': 'Avval',
  'change.after': 'Keyin',
  'change.added': 'qoʻshilgan',
  'change.removed': 'oʻchirilgan',
  'change.changed': 'oʻzgargan',
  'change.unbuilt':
    'Bu masalaning testlarini tayyorlab boʻlmadi, shuning uchun u yechuvchilarga koʻrinib turganda uni oʻzgartirib boʻlmaydi. Sababi boshqaruv sahifasida yozilgan.',
  'change.unfit':
    'Bu masala yechuvchilarga ochiq, oʻzgarish esa unda quyidagi xatolarni keltirib chiqarardi, shuning uchun hech narsa saqlanmadi. Ularni tuzating yoki masala yashirilgan va davom etayotgan musobaqada ham, ochiq topshiriqda ham ishlatilmayotgan paytda ishlang.',
  'import.done': '{slug} saqlandi: {version}-versiya, {tests}. {state}.',
  'import.would-spoil':
    '{slug} masalasi mavjud, siz berganida esa xatolar bor, shuning uchun hech narsa oʻzgarmadi. Ularni hakam problem verify bilan koʻring yoki boshqa --slug tanlang.',

  'setting.comparison.hint':
    'Tekshiruvchi dastur yoki interaktor «Dasturlar» boʻlimida qoʻshiladi va oʻchiriladi.',
  'program.needs-answers': 'Interaktorsiz testlarga javob kerak. Avval etalon yechim qoʻshing.',
  'subtasks.incomplete':
    'Masala yechuvchilarga ochiq ekan, har bir yashirin test qism masalada, har bir qism masalada esa test boʻlishi kerak. Hech narsa saqlanmadi. Ularni masala yashirilgan va davom etayotgan musobaqada ham, ochiq topshiriqda ham ishlatilmayotgan paytda qayta taqsimlang.',
};

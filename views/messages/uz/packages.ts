import type { Translated } from '../catalogue.ts';
import type { packages as english } from '../en/packages.ts';

export const packages: Translated<typeof english> = {
  'expect.rejected': 'Qabul qilinmaydi',
  'mode.kattis': 'Kattisning standart validatori',
  'mode.testlib': 'Polygonning standart tekshiruvchisi',
  'setting.flags': 'Validator bayroqlari',
  'setting.flags.hint': 'Faqat Kattis validatori uchun, masalan: case_sensitive float_tolerance 1e-6.',
  'setting.flags.unknown':
    'Bayroqlar: case_sensitive va space_change_sensitive, son bilan esa float_tolerance, float_absolute_tolerance va float_relative_tolerance.',
  'setting.flags.own': 'Bu testlarda oʻz bayroqlari saqlanadi: {list}',
  'setting.standard': 'Standart tekshiruvchi',
  'setting.standard.hint': 'Faqat Polygon tekshiruvchisi uchun.',
  'setting.standard.needed': 'Standart tekshiruvchilardan birini tanlang.',
  'setting.omissions': 'Qoʻllab-quvvatlanmaydi',
  'setting.omissions.lead':
    'Paket hukm yoki ballga taʼsir qiladigan quyidagi narsalarni talab qiladi. Dasturlar, qism masalalar yoki chegaralarda ularning oʻrnini toʻldirmaguningizcha yechimlar tekshirilmaydi va masalani eʼlon qilib boʻlmaydi.',
  'setting.waive': 'Bularning barchasini hal qildim: masala shu yerdagi sozlamalar boʻyicha tekshirilsin',
  'program.needs-install':
    'Bu dasturni ishga tushirish uchun {tools} ni oʻrnating yoki uni JavaScript yoxud TypeScriptda qayta yozing.',
  'program.adapter-language':
    'Funksiyalar qaysi tilda boʻlishidan qatʼi nazar, adapter JavaScript yoki TypeScriptda boʻlishi kerak.',
  'program.testlib':
    'U testlib qoidalari boʻyicha chaqiriladi. Boshqa tilda qayta yozilsa, yuqorida aytilganidek chaqiriladi.',
  'program.afterwards':
    'Muloqotdan keyin bu interaktor yozgan natija ham tekshiriladi: {how}. Qayta yozilgan interaktor hukmni yolgʻiz chiqaradi.',
  'program.other-files': 'Uning boshqa fayllari: {list}',
  'program.grader': 'Paketning baholash qoidalari',
  'program.included': 'Har bir yechimga qoʻshiladigan fayllar',
  'program.arguments': 'Uning argumentlari: {list}',
  'job.import': 'Paketni import qilish',
  'authoring.export': 'Eksport',

  'import.instead': 'Yoki Kattis, DOMjudge, Polygon, CMS yoxud DMOJ paketini import qiling',
  'import.lead':
    'Format oʻzi aniqlanadi. Biror narsa oʻzgarishidan oldin nimalar import qilinishini koʻrasiz.',
  'import.file': 'Paket',
  'import.file.hint':
    'Hajmi {limitMib} MiB gacha boʻlgan .zip yoki .kpp fayl. Polygondan Linux uchun toʻliq (full) paketni yuklab oling.',
  'import.slug.hint':
    'Ixtiyoriy: odatda paketdan olinadi. Shu manzilli masala bor boʻlsa, uning yangi versiyasi yaratiladi.',
  'import.slug-needed': 'Bu paket nomidan manzil yasab boʻlmaydi. Uni shaklga oʻzingiz yozing.',
  'import.as-new': 'Bu yangi masala boʻladi: {slug}.',
  'import.as-draft':
    'Bu yangi masala boʻladi: {slug}. Quyidagi xatolar tuzatilmaguncha u qoralama boʻlib qoladi.',
  'import.as-version':
    '{slug} masalasi mavjud. Uning matnlari va dasturlari almashtiriladi, testlari esa yangi versiya oladi.',
  'import.as-tests': '{slug} masalasi mavjud. Faqat uning testlari yangi versiya sifatida almashtiriladi.',
  'import.refused':
    'Paketda xatolar bor, shuning uchun u endi qoralama boʻlmagan {slug} oʻrnini egallay olmaydi. Hech narsa oʻzgarmadi. Uni tuzating yoki boshqa manzil bilan import qiling.',
  'import.publish': 'Import qilish va eʼlon qilish',
  'import.replace': '{slug} masalasini almashtirish',
  'import.keep-draft': 'Qoralama sifatida import qilish',
  'import.another': 'Yana import qilish',
  'format.hakam': 'Hakam paketi',
  'format.icpc': 'Kattis/ICPC paketi',
  'format.icpc-legacy': 'Kattis/ICPC paketi, eski format',
  'format.domjudge': 'DOMjudge paketi',
  'format.polygon': 'Polygon paketi',
  'format.cms': 'CMS paketi, italyancha format',
  'format.dmoj': 'DMOJ paketi',
  'format.loose': 'Faqat testlar',
  'report.taken': 'Olindi',
  'report.converted': 'Moslashtirildi',
  'report.skipped': 'Oʻtkazib yuborildi',
  'report.unsupported': 'Qoʻllab-quvvatlanmaydi',
  'noted.statement': 'Shartlar',
  'noted.editorial': 'Tahlillar',
  'noted.image': 'Rasmlar va PDF fayllar',
  'noted.tests': 'Testlar',
  'noted.subtask': 'Qism masalalar va ballari',
  'noted.time-limit': 'Vaqt chegarasi, ms',
  'noted.memory-limit': 'Xotira chegarasi, MiB',
  'noted.checker': 'Tekshiruvchi dastur',
  'noted.interactor': 'Interaktor',
  'noted.grader': 'Ball hisoblovchi dastur',
  'noted.included': 'Har bir yechimga qoʻshiladigan fayllar',
  'noted.validator': 'Validatorlar',
  'noted.reference': 'Etalon yechim',
  'noted.solution': 'Maʼlum yechimlar',
  'noted.markdown': 'Markdownga oʻgirildi',
  'noted.pdf': 'Shart PDF koʻrinishida beriladi',
  'noted.built-in': 'Ichki muqobili bilan solishtiriladi',
  'noted.time-derived': 'Vaqt chegarasi eng sekin toʻgʻri yechim boʻyicha hisoblandi, ms',
  'noted.time-defaulted':
    'Vaqt chegarasi berilmagan va hisoblanmadi, shuning uchun standart qiymat olindi, ms',
  'noted.memory-defaulted': 'Xotira chegarasi berilmagan, shuning uchun standart qiymat olindi, MiB',
  'noted.memory-raised': 'Xotira chegarasi Node uchun zarur eng kam miqdorgacha oshirildi, MiB',
  'noted.normalised': 'Test fayllari UTF-8, LF va oxirgi satr belgisi bilan saqlandi; farqlari',
  'noted.joined-groups': 'Ballari shunchaki qoʻshilmaydigan guruhlar, bitta qism masala sifatida baholanadi',
  'noted.shared-points': 'Ballar berilmagan, shuning uchun quyidagi ball teng taqsimlanadi',
  'noted.standard-streams': 'Yechimlar bu fayllar oʻrniga standart kirish va chiqishdan foydalanadi',
  'noted.shown-dialogue': 'Testi yoʻq namunaviy muloqotlar shartga qoʻshildi',
  'noted.build-script':
    'Yigʻish skriptlari ishga tushirilmaydi; kod ulardagi makroslar bilan kompilyatsiya qilinadi',
  'noted.unused-file': 'Ishlatilmaydigan fayllar',
  'noted.invalid-name': 'Nomi tufayli format eʼtiborga olmaydigan fayl va papkalar',
  'noted.unused-setting': 'Ishlatilmaydigan sozlamalar',
  'noted.other-language': 'Bu yerda ishga tushirib boʻlmaydigan yechimlar va validatorlar',
  'noted.no-reference': 'Etalon yechim yoʻq, chunki toʻgʻri yechimlarning birortasi bu yerda oʻtmadi',
  'noted.shown-example': 'Misollarda paket koʻrsatadigan matn emas, haqiqiy test koʻrsatiladi',
  'noted.markup': 'Oʻgirib boʻlmagan belgilash va rasmlar',
  'noted.omission': 'Bular hukm yoki ballga taʼsir qiladi, shuning uchun masala qoralama boʻlib qoladi',
  'export.lead':
    'Oxirgi versiya, ICPC formatining 2025-09 nashridagi paket koʻrinishida. Unda barcha testlar va javoblar bor, shuning uchun uni oʻquvchilarga bermang. Hakamga import qilinsa, aynan shu masala hosil boʻladi.',
  'export.download': 'Paketni yuklab olish',
  'export.failed': 'Masalani eksport qilib boʻlmaydi:',
  'export.done': '{file} yozildi.',
  'export.elsewhere': 'Boshqa tizimlarda',
  'export.comparison': 'Bu solishtirish eʼtiborsiz qoladi va standart validator ishlatiladi',
  'export.afterwards':
    'Muloqotdan keyingi bu solishtirish eʼtiborsiz qoladi, hukmni interaktor yolgʻiz chiqaradi',
  'export.partial-credit':
    'Tekshiruvchi dastur yozgan ball misollarda va «hammasi yoki hech narsa» qism masalalarida xato hisoblanadi',
  'export.points': 'Ballar butun songa yaxlitlanadi',
  'export.grading': 'Paketning oʻz baholash qoidalari eʼtiborga olinmaydi va eng yaqin usul qoʻllanadi',
  'export.weights': 'Bu qism masalalarning testlari teng ball oladi',
  'export.requirement': 'Qism masalalarning bu talablari eʼtiborsiz qoladi',
  'export.setting': 'hakam.yaml dagi bu sozlamalar eʼtiborsiz qoladi',
  'export.omission': 'Hakam import qilmagan narsalar paketda yoʻq',
  'export.image': 'Bu rasmlar nomi yoki turi sababli koʻrinmasligi mumkin',
  'export.own-globals': 'Bu yechimlar oddiy Nodeda yoʻq readline() yoki print() dan foydalanadi',
  'export.lacking': 'Format bularni talab qiladi, masalada esa ular yoʻq',

  'setting.omissions.public':
    'Bu versiya qoʻllab-quvvatlanmaydigan narsani talab qiladi, shuning uchun hech bir yechim tekshirilmay qoladi. Avval masalani yashiring.',

  'import.other-problem':
    '{slug} manzili boshqa masalaga tegishli. Bu masalaga alohida manzil bering yoki oʻsha masalani almashtirish uchun {slug} deb koʻrsating.',
  'noted.disputed-scoring':
    'Bu guruhlarda test oʻtmasa, tizimlar har xil baholaydi. Bu yerda sum qolgan testlar balini saqlaydi, pass-fail esa saqlamaydi',
};

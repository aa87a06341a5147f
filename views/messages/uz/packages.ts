import type { Translated } from '../catalogue.ts';
import type { packages as english } from '../en/packages.ts';

export const packages: Translated<typeof english> = {
  'label.cpp': 'C++',
  'label.c': 'C',
  'label.python': 'Python',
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
  'program.native':
    'Bu dastur paketdan olingan va bubblewrap ichida ishlaydi. Uni tahrirlashingiz yoki tilini almashtirib, qayta yozishingiz mumkin.',
  'program.testlib':
    'U testlib qoidalari boʻyicha chaqiriladi. JavaScript yoki TypeScriptda qayta yozilsa, yuqorida aytilganidek chaqiriladi.',
  'program.afterwards':
    'Muloqotdan keyin bu interaktor yozgan natija ham tekshiriladi: {how}. Qayta yozilgan interaktor hukmni yolgʻiz chiqaradi.',
  'program.other-files': 'Uning boshqa fayllari: {list}',
  'program.arguments': 'Uning argumentlari: {list}',
  'job.import': 'Paketni import qilish',
  'desk.export': 'Eksport',
};

import type { Translated } from '../catalogue.ts';
import type { workbench as english } from '../en/workbench.ts';

export const workbench: Translated<typeof english> = {
  'unit.characters': '{count} ta belgi',
  'text.copy': 'Nusxalash',
  'text.copied': 'Nusxalandi',
  'diff.show-spaces': 'Boʻshliq belgilarini koʻrsatish',
  'diff.other-answers':
    'Bu masalada javobni maxsus dastur tekshiradi, shuning uchun koʻrsatilganidan boshqa javoblar ham toʻgʻri boʻlishi mumkin.',
  'submission.open-in-editor': 'Muharrirda ochish',

  'tab.all': 'Masala sahifalari',
  'tab.statement': 'Shart',
  'tab.editorial': 'Tahlil',
  'tab.solutions': 'Yechimlar',
  'tab.golf': 'Golf jadvali',
  'tab.drafts': 'Qoralamalaringiz',
  'problem.solved-by-you': 'Yechilgan',
  'problem.difficulty': 'Qiyinlik',
  'problem.topics': 'Mavzular',
  'problem.to-editor': 'Muharrirga oʻtish',
  'problem.back': 'Masalaga qaytish',

  'workbench.keys': 'Ctrl+Enter — yuborish, Ctrl+Shift+Enter — sinash. Muharrirdan chiqish: Esc, keyin Tab.',
  'workbench.reset': 'Boshidan',
  'workbench.reset.hint': 'Boshlangʻich kodni qaytaradi. Bekor qilish uchun Ctrl+Z bosing.',
  'workbench.unreachable': 'Sayt javob bermadi. Kodingiz shu yerda turibdi: qayta urinib koʻring.',
  'workbench.too-large':
    'Hajm juda katta. Dastur kodi uchun chegara {sourceKib} KiB, kiruvchi maʼlumotlar uchun esa {inputKib} KiB.',
  'editor.completions': 'Takliflar',
  'editor.control-character': 'Boshqaruv belgisi',
  'editor.selection-deleted': 'Belgilangan matn oʻchirildi',
  'draft.saved': 'Qoralama saqlandi',
  'draft.unsaved': 'Qoralama saqlanmadi',
  'draft.set-aside':
    'Bu sizning qoralamangizdagi kod emas. Uni tahrirlasangiz ham, qoralamangiz saqlanib qoladi.',
  'draft.guest-code': 'Bu varaqda tizimga kirishdan oldin yozilgan kod bor.',
  'draft.history':
    'Qoralama oʻrniga boshqa kod kelganda va yozayotganingizda vaqti-vaqti bilan u shu yerda saqlanadi. Eng koʻpi {limit} ta, avval eng eskisi oʻchadi.',
  'draft.none': 'Bu masala uchun hali qoralamangiz yoʻq.',
  'draft.current': 'Joriy qoralama',
  'draft.earlier': 'Oldingi qoralama {number}',
  'draft.other-user': 'Bu sahifa ochilganidan keyin boshqa foydalanuvchi kirdi.',
  'upload.open': 'Fayl ochish',
  'upload.not-text': 'Bu fayl maʼlum kodlashdagi matn emas. UTF-8 da saqlangan dastur faylini tanlang.',
  'upload.too-large': 'Fayl hajmi {limitKib} KiB chegarasidan katta.',
  'upload.unreadable': 'Faylni oʻqib boʻlmadi.',

  'run.button': 'Sinash',
  'run.running': 'Sinalmoqda…',
  'run.on': 'Sinash uchun:',
  'run.own-input': 'Oʻz testim',
  'run.own-input.hint': 'Maʼlumotlar shartga mos boʻlsa, javobingiz yonida namunaviy javob koʻrsatiladi.',
  'run.usual-symbols': 'Oʻz belgilaringizni tanlagan boʻlsangiz ham, shartdagi belgilar bilan yozing.',
  'run.input-too-large': 'Kiruvchi maʼlumotlaringiz hajmi {limitKib} KiB chegarasidan katta.',
  'run.right': 'Toʻgʻri javob',
  'run.not-submitted': 'Bu faqat sinov edi. Barcha testlarda tekshirish uchun yechimni yuboring.',
  'run.finished': 'Dastur ishini tugatdi',
  'run.no-answer': 'Bu maʼlumotlar uchun namunaviy javob yoʻq, shuning uchun natija tekshirilmadi.',
  'run.invalid-input': 'Bu maʼlumotlar shartga mos emas. Validator xabari:',
  'run.reference': 'Namunaviy javob',

  'function.title': 'Funksiya koʻrinishidagi yechim',
  'function.lead':
    'Dastur oʻrniga funksiya yuborishingiz mumkin. U kiruvchi maʼlumotlarni argument sifatida oladi va javobni qaytaradi:',
  'function.help':
    'Masalada funksiya sarlavhasi koʻrsatilgan boʻlsa, yechim maʼlumotlarni argument sifatida olib, javobni qaytaradigan funksiya boʻlishi mumkin.',
  'function.forms':
    'Uni solve deb nomlang yoki oxirgi ifoda qilib qoldiring, masalan f=x=>… yoki lambda x: …. JavaScriptda uni eksport qilish va async qilish ham mumkin.',
  'function.program':
    'Maʼlumotlarni oʻzi oʻqiydigan yoki chiqaradigan kod dastur sifatida tekshiriladi, shuning uchun xato qidirishda stderr dan foydalaning.',
  'function.languages': 'Funksiya quyidagi tillarda boʻlishi mumkin: {list}.',

  'choices.title': 'Oʻz belgilari',
  'choices.lead':
    'Istalgan belgi oʻrniga bitta belgi yozing, shunda kiruvchi maʼlumotlar yechimingiz uchun oʻgiriladi. Boʻsh maydon belgini oʻzgartirmaydi.',
  'choices.rows': 'Funksiya oladigan qator turi',
  'choices.rows.strings': 'satr',
  'choices.rows.arrays': 'belgilar massivi',
  'choices.rows-not-offered': 'Bu masalada qatorlarni massiv koʻrinishida olib boʻlmaydi.',
  'choices.unknown-symbol': 'Bu masalada almashtiriladigan «{symbol}» belgisi yoʻq.',
  'choices.not-one-character': '«{symbol}» oʻrniga aynan bitta bosma belgi yozing.',
  'choices.clash':
    '«{other}» ham, «{symbol}» ham «{character}» deb yozilib qoladi. Har biriga alohida belgi tanlang.',

  'golf.rules': 'Golf qoidalari',
  'golf.rules.goal': 'Qabul qilingan yechimlar ichida eng qisqasi gʻolib boʻladi.',
  'golf.rules.length':
    'Uzunlik UTF-8 baytlarida oʻlchanadi. Qator oxiri bir bayt (CRLF oʻrniga LF olinadi), kod oxiridagi bitta qator oxiri esa sanalmaydi. Belgilar soni ham koʻrsatiladi, ammo oʻringa taʼsir qilmaydi.',
  'golf.rules.board':
    'Har bir tilning oʻz jadvali bor, unga har bir foydalanuvchining eng yaxshi yechimi kiradi. Uzunlik teng boʻlsa, oldin yuborilgani yuqorida turadi.',
  'golf.bytes': 'Baytlar',
  'golf.characters': 'Belgilar',
  'golf.length': 'Uzunlik',
  'golf.place': 'Oʻrin',
  'golf.record': 'Rekord',
  'golf.own-best': 'Sizning natijangiz',
  'golf.progress': 'Natijalaringiz',
  'golf.empty': 'Bu tilda hali qabul qilingan yechim yoʻq. Birinchisi rekord boʻladi.',
  'golf.not-golf': 'Bu masala kod uzunligi boʻyicha baholanmaydi.',

  'editorial.none': 'Bu masalaning tahlili yoʻq.',
  'editorial.closed': 'Tahlil yechimni oshkor qiladi',
  'editorial.closed.why':
    'Masalani yechganingizda u oʻzi ochiladi. Qiynalayotgan boʻlsangiz, tushuntirishni hozir ham kodsiz ochishingiz mumkin.',
  'editorial.code-closed': 'Bu kod masalani yechganingizda ochiladi.',
  'editorial.reveal': 'Tahlilni koʻrsatish',
  'editorial.untranslated': 'Bu tahlil hali oʻzbek tiliga tarjima qilinmagan. Koʻrsatilgan til: {language}.',

  'share.start': 'Yechimni ulashish',
  'share.stop': 'Ulashishni toʻxtatish',
  'share.is-private': 'Hozir uni faqat siz va administratorlar koʻra oladi.',
  'share.is-shared': 'Uni masalani yechgan har kim koʻra oladi.',
  'share.see-others': 'Boshqalarning yechimlari',
  'share.how':
    'Bu yechimlarni mualliflari ulashgan. Oʻzingiznikini ulashish uchun qabul qilingan urinishingizni oching.',
  'share.none': 'Hali hech kim yechim ulashmagan.',
  'share.closed': 'Avval masalani yeching',
  'share.closed.why': 'Ulashilgan yechimlar masalani yechganlarga ochiladi.',
  'share.not-yours': 'Yechimni faqat muallifi ulasha oladi.',
  'share.not-accepted': 'Faqat qabul qilingan yechimni ulashish mumkin.',
};

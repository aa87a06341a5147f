import type { Translated } from '../catalogue.ts';
import type { scoring as english } from '../en/scoring.ts';

export const scoring: Translated<typeof english> = {
  'label.subtask': 'Qism masala',
  'label.subtasks': 'Qism masalalar',
  'label.points': 'Ball',
  'points.of': '{score} / {maxScore}',
  'subtask.scoring': 'Baholash',
  'subtask.pass-fail': 'Hammasi yoki hech narsa',
  'subtask.sum': 'Har bir test oʻz ulushini beradi',
  'subtask.min': 'Eng yomon test hal qiladi',
  'subtask.weighted': 'Har bir test oʻz balini beradi',
  'subtask.graded': 'Masalaning oʻz qoidalari boʻyicha',
  'subtask.requires': 'Avval oʻtishi shart',
  'subtask.skipped': 'Tekshirilmadi',
  'subtasks.graded':
    'Bu qism masalalar import qilingan paket qoidalari boʻyicha baholanadi, jadval esa ularni faqat taxminan koʻrsatadi. Nomi va balini oʻzgartirsangiz, qoidalar saqlanib qoladi.',
  'subtasks.graded.replace': 'Paket qoidalaridan voz kechib, faqat shu jadval boʻyicha baholash',
  'subtasks.graded.fixed':
    'Paket qoidalari amalda ekan, faqat nom va ballni oʻzgartirish mumkin. Boshqasini oʻzgartirish uchun bu qoidalardan voz keching.',

  'dialogue.title': 'Muloqot',
  'dialogue.judge': 'Hakam yozadi',
  'dialogue.solution': 'Yechim yozadi',
  'dialogue.input': 'Hakamning maxfiy maʼlumotlari',
  'dialogue.input.hint': 'Bu matn hakamga beriladi, yechimingiz esa hakam bilan muloqot qiladi.',
  'run.not-run': 'Dastur ishga tushirilmadi',
};

import type { Translated } from '../catalogue.ts';
import type { cli as english } from '../en/cli.ts';

export const cli: Translated<typeof english> = {
  'cli.unknown-problem': '«{name}» nomli masala ham, papka yoki arxiv ham yoʻq. Tayyor masalalar: {bundled}.',
  'cli.skipped': 'Test boʻlmagani uchun oʻtkazib yuborildi: {files}',
  'cli.unpaired': 'Jufti yoʻqligi uchun oʻtkazib yuborildi: {files}',
  'cli.unknown-language':
    '{file}: til aniqlanmadi. Fayl nomi quyidagilardan biri bilan tugashi kerak: {list}.',
  'cli.language-not-installed': 'Bu kompyuterda {name} ishlatib boʻlmaydi. Kerak: {obstacle}',
  'cli.unreadable-source': '{file}: faylni oʻqib boʻlmadi ({cause}).',
  'cli.unwritable-file': '{file}: faylni yozib boʻlmadi ({cause}).',
  'cli.source-too-large': '{file}: kod hajmi {limit} KiB chegarasidan katta.',
  'cli.not-text': '{file}: fayl matnli emas. Uni UTF-8 kodlashida saqlang.',
  'cli.empty-source': '{file}: fayl boʻsh.',
  'cli.unknown-symbol': 'Bu masalada almashtiriladigan «{symbol}» belgisi yoʻq. Belgilar: {offered}.',
  'cli.not-one-character':
    '«{symbol}» oʻrniga roppa-rosa bitta belgi yozing, masalan: --symbol "{symbol}=#".',
};

import * as judge from '../../../judge/index.ts';
import type { Locale } from './locales.ts';
import { createTranslator, type Translator } from './translator.ts';

export function describeReason(reason: judge.Reason, { t, locale }: Translator): judge.ReasonDescription {
  return judge.explainReason(reason, t as judge.Translate, locale);
}

export function subtaskTitles(groups: { name: string }[], { t }: Translator): Map<string, string> {
  return judge.subtaskTitles(groups, t as judge.Translate);
}

/** For the API. */
export function withTitles<Group extends { name: string }>(
  groups: Group[],
  translator: Translator,
): (Group & { title: string })[] {
  const titles = subtaskTitles(groups, translator);
  return groups.map((group) => ({ ...group, title: titles.get(group.name)! }));
}

export function describeFault(fault: judge.ProblemFault, locale: Locale): string {
  return judge.describeFault(fault, createTranslator(locale).t as judge.Translate, locale);
}

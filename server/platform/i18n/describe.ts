import * as judge from '../../../judge/index.ts';
import type { Locale } from './locales.ts';
import { createTranslator, type Translator } from './translator.ts';

export function describeReason(reason: judge.Reason, { t, locale }: Translator): judge.ReasonDescription {
  return judge.explainReason(reason, t as judge.Translate, locale);
}

export function describeFault(fault: judge.ProblemFault, locale: Locale): string {
  return judge.describeFault(fault, createTranslator(locale).t as judge.Translate, locale);
}

import * as judge from '../../../judge/index.ts';
import type { Locale } from './locales.ts';
import { createTranslator, type Translator } from './translator.ts';

export function describeReason(reason: judge.Reason, { t }: Translator): judge.ReasonDescription {
  return judge.explainReason(reason, t as judge.Translate);
}

export function describeFault(fault: judge.ProblemFault, locale: Locale): string {
  return judge.describeFault(fault, createTranslator(locale).t as judge.Translate);
}

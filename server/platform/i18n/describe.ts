import type { Mismatch, ProblemFault, Reason, SourceLocation } from '../../../judge/index.ts';
import type { MessageKey, Phrase } from '../../../views/messages/catalogue.ts';
import type { Locale } from './locales.ts';
import { createTranslator, type Translator } from './translator.ts';

export interface ReasonDescription {
  summary: string;
  /** A program's own words, which cannot be translated. */
  quote?: string;
  /** What to do about it. `subject` is the module, package or path concerned, and may be empty. */
  hint?: { text: string; subject: string };
  mismatch?: Mismatch;
  location?: SourceLocation;
}

export function describeReason(reason: Reason, { t }: Translator): ReasonDescription {
  switch (reason.kind) {
    case 'compile-error':
    case 'exception': {
      const { kind, location, advice } = reason;
      return {
        summary: location ? t(`reason.${kind}.at`, location) : t(`reason.${kind}`),
        quote: reason.text,
        location,
        hint: advice && { text: t(`advice.${advice.kind}`), subject: advice.subject },
      };
    }
    case 'mismatch': {
      const { actual, note } = reason.mismatch;
      return {
        summary: t('reason.mismatch', { line: actual.line, column: actual.column }),
        hint: note && { text: t(`mismatch.${note}`), subject: '' },
        mismatch: reason.mismatch,
      };
    }
    case 'checker-rejected':
      return {
        summary: reason.credit
          ? t('reason.partial-credit', { percent: Math.floor(reason.credit * 100) })
          : t('reason.checker-rejected'),
        quote: reason.text,
      };
    case 'judge-error':
      return { summary: t('reason.judge-error'), quote: reason.text };
    case 'exit-code':
      return { summary: t('reason.exit-code', { code: reason.exitCode }) };
    case 'signal':
      return { summary: t('reason.signal', { signal: reason.signal }) };
    case 'wall-limit':
      return { summary: t(reason.wasInDialogue ? 'reason.deadlock' : 'reason.wall-limit') };
    case 'compiler-limit':
    case 'cpu-limit':
    case 'memory-limit':
    case 'output-limit':
      return { summary: t(`reason.${reason.kind}`) };
  }
}

export function describeFault({ kind, subject, detail }: ProblemFault, locale: Locale): string {
  // TypeScript gives up on matching so wide a union of keys against `Phrase`.
  const key = `fault.${kind}` as const satisfies MessageKey;
  const summary = createTranslator(locale).say([key] as Phrase);
  return [subject, summary, detail].filter((part) => part !== '').join(': ');
}

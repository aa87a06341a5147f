import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Choices } from '../judge/index.ts';
import { problemShape } from '../server/problems/api/catalog.ts';
import {
  receiptShape,
  type SubmissionJson,
  submissionShape,
} from '../server/submissions/api/submission-json.ts';
import { createTranslator, type Locale, type Translator } from '../server/platform/i18n/index.ts';
import { ApiClient } from './api-client.ts';
import { readChoices } from './choices.ts';
import { systemLocale } from './locale.ts';
import { readSource } from './judge-inputs.ts';
import { UsageError } from './options.ts';
import { submissionText } from './submission-text.ts';
import { ProgressLine } from './terminal.ts';

/** The most that any site takes. Each has a limit of its own, and names it. */
const MAX_SOURCE_KIB = 4096;
const POLL_MS = { first: 100, longest: 1000 };

export interface SubmitFlags {
  server: string;
  token?: string;
  retrySeconds: number;
  wait: boolean;
  json?: boolean;
  lang?: Locale;
  symbol?: string[];
  rows?: Choices['rows'];
}

async function follow(client: ApiClient, id: number, { t }: Translator): Promise<SubmissionJson> {
  const progress = new ProgressLine();
  try {
    for (let pauseMs = POLL_MS.first; ; pauseMs = Math.min(pauseMs * 1.5, POLL_MS.longest)) {
      await sleep(pauseMs);
      const submission = await client.call(`/submissions/${id}`, submissionShape.loose());
      const { status, judgedCount, testCount } = submission;
      if (status === 'judged') return submission;
      progress.show(t(`submission.${status}`), Math.min(judgedCount, testCount), testCount);
    }
  } finally {
    progress.clear();
  }
}

export async function sendSolution(problem: string, file: string, flags: SubmitFlags): Promise<void> {
  const { server: origin, token = '', json } = flags;
  const translator = createTranslator(flags.lang ?? systemLocale());
  const { t } = translator;
  const { language, text: source } = await readSource(file, MAX_SOURCE_KIB, translator.locale);
  if (token.trim() === '') throw new UsageError(t('client.no-token', { address: `${origin}/settings` }));
  if (!/^[!-~]+$/.test(token.trim())) throw new UsageError(t('api.wrong-token'));
  const client = new ApiClient({
    origin,
    token: token.trim(),
    patienceMs: flags.retrySeconds * 1000,
    translator,
  });

  const details =
    (flags.symbol ?? flags.rows) &&
    (await client.call(`/problems/${encodeURIComponent(problem)}`, problemShape));
  const choices = details ? await readChoices(details.notation, flags, translator.locale) : undefined;
  const receipt = await client.call('/submissions', receiptShape, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Idempotency-Key': randomUUID() },
    body: JSON.stringify({ problem, language, source, choices }),
  });
  const link = `${t('submission.title', { id: String(receipt.id) })}: ${origin}/submissions/${receipt.id}`;
  if (!flags.wait) return console.log(json ? JSON.stringify(receipt) : link);
  console.error(link);
  const judged = await follow(client, receipt.id, translator);
  console.log(json ? JSON.stringify(judged) : submissionText(judged, translator));
  process.exitCode = judged.verdict === 'AC' ? 0 : 1;
}

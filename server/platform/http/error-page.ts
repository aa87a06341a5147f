import type { Request } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { Refusal, refusalIn } from '../refusal.ts';
import { isApiRequest, sendProblemDetails } from './problem-details.ts';
import type { RequestContext } from './request-context.ts';
import { offerResending } from './resend.ts';
import { STATUS_OF_REFUSAL } from './status.ts';

/** How Express and its body parser report a request that they cannot read. */
const unreadableRequest = z.object({ status: z.number().min(400).max(499), limit: z.number().optional() });

function refusalOf(error: unknown, { translator }: RequestContext): Refusal | undefined {
  const refusal = refusalIn(error);
  if (refusal) return refusal;
  const { data } = unreadableRequest.safeParse(error);
  if (!data) return undefined;
  if (data.limit)
    return new Refusal('too-large', ['refusal.form-size', { limit: translator.size(data.limit) }]);
  // The one other client error is 404 from `sendFile`: a test file that we have lost.
  return data.status === 404 ? undefined : new Refusal('invalid', ['refusal.malformed']);
}

/** `keptText` is what the user typed, for when the form that held it cannot be shown again. */
export function showErrorPage(context: RequestContext, refusal: Refusal | undefined, keptText = ''): void {
  const status = refusal ? STATUS_OF_REFUSAL[refusal.kind] : 500;
  context.response.status(status).type('html').removeHeader('Content-Disposition');
  const title = context.translator.t(`error.${status}`);
  context.page('platform/error', {
    title,
    path: context.pagePath,
    accountQuery: '',
    refusal,
    status,
    keptText,
  });
}

/** What logs and metrics call a request. The URL itself may hold a token, as `/setup/:token` does. */
export function patternOf(request: Request): string {
  return String(request.route?.path ?? 'none');
}

/** A form that was read, and that nothing is wrong with. */
function isWorthResending(request: Request, { kind }: Refusal): boolean {
  return (
    (kind === 'busy' || kind === 'no-space') &&
    request.method === 'POST' &&
    request.is('urlencoded') !== false
  );
}

export function answerError(error: unknown, context: RequestContext, log: Logger): void {
  const refusal = refusalOf(error, context);
  const { request } = context;
  if (!refusal)
    log.error({ err: error, method: request.method, route: patternOf(request) }, 'A request failed');
  if (context.response.headersSent) context.response.destroy();
  else if (isApiRequest(request)) sendProblemDetails(context, refusal);
  else if (refusal && isWorthResending(request, refusal)) offerResending(context, refusal);
  else showErrorPage(context, refusal);
}

import type { Request } from 'express';
import { z } from 'zod';
import type { Refusal } from '../refusal.ts';
import { localPath } from './local-path.ts';
import type { RequestContext } from './request-context.ts';

/** The sender is a guest, so this stays well under what an admin may send. */
const MAX_KEPT_BYTES = 4 * 1024 ** 2;

const PASSWORD_FIELDS = ['password', 'current', 'repeated', 'confirmation'];

const anyForm = z.record(z.string(), z.union([z.string(), z.array(z.string())]));

export function hasFormToKeep(request: Request): boolean {
  const bytes = Number(request.get('Content-Length'));
  return Boolean(request.is('urlencoded')) && bytes > 0 && bytes <= MAX_KEPT_BYTES;
}

/** Hands back a form whose session ended while it was being filled in, or that `refusal` says cannot be stored now. */
export function offerResending(context: RequestContext, refusal?: Refusal): void {
  const fields = Object.entries(context.form(anyForm))
    .filter(([name]) => !PASSWORD_FIELDS.includes(name))
    .flatMap(([name, values]) => [values].flat().map((value) => ({ name, value })));
  context.response.status(403);
  context.page('platform/resend', {
    title: context.translator.t(refusal ? 'resend.not-saved' : 'resend.title'),
    refusal,
    path: context.pagePath,
    action: localPath(context.request.originalUrl),
    fields,
  });
}

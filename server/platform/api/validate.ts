import { z } from 'zod';
import { decodeText } from '../../../judge/index.ts';
import { ApiRefusal } from '../http/problem-details.ts';
import type { RequestContext } from '../http/request-context.ts';
import { Refusal } from '../refusal.ts';

const MAX_LISTED_ERRORS = 20;
const MAX_DETAIL_LENGTH = 300;

/** Zod's Uzbek has quotation marks in their place. */
function withUzbekApostrophes(message: string): string {
  return message.replaceAll('‘', 'ʻ').replaceAll('’', 'ʼ');
}

/** Refuses with every field at fault, each explained in the caller's language. */
export function validate<Schema extends z.ZodType>(
  { translator }: RequestContext,
  schema: Schema,
  value: unknown,
): z.output<Schema> {
  const { localeError } = z.locales[translator.locale]();
  const parsed = schema.safeParse(value, {
    error: (issue) => (issue.input === undefined ? translator.t('api.missing') : localeError(issue)),
  });
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.slice(0, MAX_LISTED_ERRORS).map((issue) => ({
    field: [...issue.path, ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])].join('.'),
    detail: withUzbekApostrophes(issue.message.slice(0, MAX_DETAIL_LENGTH)),
  }));
  const causes = errors.map(({ field, detail }) => (field ? `${field}: ${detail}` : detail)).join('; ');
  throw new ApiRefusal(
    400,
    ['api.invalid', { causes }],
    { field: errors[0]?.field || undefined },
    { errors },
  );
}

/** Whatever its stated type and encoding: `curl -d` calls it a form, and PowerShell may send UTF-16. */
export function readJson({ request }: RequestContext): unknown {
  const text = Buffer.isBuffer(request.body) ? decodeText(request.body) : '';
  if (text === undefined) throw new Refusal('invalid', ['api.not-text']);
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch (error) {
    throw new Refusal('invalid', ['api.not-json', { cause: (error as Error).message }]);
  }
}

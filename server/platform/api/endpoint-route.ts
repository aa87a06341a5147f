import { z } from 'zod';
import type { TokenService } from '../../accounts/token-service.ts';
import { CompileRefusal } from '../../problems/authoring/programs/program-editor.ts';
import { CheckRefusal } from '../../problems/authoring/tests/refusals.ts';
import type { BundledProblems } from '../../problems/catalog/bundled-problems.ts';
import { API_ROOT, ApiRefusal } from '../http/problem-details.ts';
import type { Route } from '../http/route.ts';
import type { RequestContext } from '../http/request-context.ts';
import { Refusal } from '../refusal.ts';
import { type Endpoint, PATH_PARAMETERS } from './endpoint.ts';
import { reasonJson } from './shapes.ts';
import { readJson, validate } from './validate.ts';

const SMALL_BODY_BYTES = 16 * 1024;

const anyPath = PATH_PARAMETERS.partial();
const nothing = z.object({});

/** Adds what a page shows under these refusals: the words of the program that objected. */
function explained(error: unknown, { translator }: RequestContext): unknown {
  if (!(error instanceof CheckRefusal || error instanceof CompileRefusal)) return error;
  const cause = error instanceof CheckRefusal ? error.check : error;
  const reason =
    'reason' in cause
      ? reasonJson(cause.reason, translator)
      : 'text' in cause
        ? { kind: cause.status, message: cause.text }
        : undefined;
  return new ApiRefusal(400, error.phrase, error.details, { reason });
}

interface Dependencies {
  tokens: TokenService;
  bundled: BundledProblems;
}

export function endpointRoute(endpoint: Endpoint, { tokens, bundled }: Dependencies): Route {
  const { method, path, access, reply, status = 200, bodyLimitBytes = SMALL_BODY_BYTES } = endpoint;

  async function answer(context: RequestContext): Promise<void> {
    const { request, response, user } = context;
    const { data: params } = anyPath.safeParse(request.params);
    if (!params) throw new Refusal('not-found', ['refusal.no-page']);
    const query = validate(context, endpoint.query ?? nothing, request.query);
    const sentHeaders = Object.keys(endpoint.headers?.shape ?? {}).map((name) => [name, request.get(name)]);
    const headers = validate(context, endpoint.headers ?? nothing, Object.fromEntries(sentHeaders));
    const body = endpoint.body ? validate(context, endpoint.body, readJson(context)) : {};
    // A problem that is still being built is worth a wait, and no 404.
    const slug = params.slug ?? body.problem ?? query.problem;
    if (typeof slug === 'string') await bundled.loaded(slug);
    const result = await endpoint.handle({ context, user, params, query, body, headers });
    if (typeof reply !== 'string') response.status(status).json(reply.parse(result));
  }

  return {
    method,
    path: API_ROOT + path,
    access,
    bodyLimitBytes: endpoint.body ? bodyLimitBytes : 0,
    userOfToken: (token) => tokens.userOf(token),
    handle: (context) =>
      answer(context).catch((error: unknown) => {
        const hasCallerLeft = context.response.closed && (error as Error).name === 'AbortError';
        if (!hasCallerLeft) throw explained(error, context);
      }),
  };
}

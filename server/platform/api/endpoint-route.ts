import { z } from 'zod';
import { API_ROOT } from '../http/problem-details.ts';
import type { RequestContext } from '../http/request-context.ts';
import type { Route } from '../http/route.ts';
import { Refusal } from '../refusal.ts';
import type { User } from '../user.ts';
import { type Endpoint, pathSchema } from './endpoint.ts';
import { LongReply } from './long-reply.ts';
import { readJson, validate } from './validate.ts';

const SMALL_BODY_BYTES = 16 * 1024;

const nothing = z.object({});

interface Dependencies {
  userOfToken: (token: string) => User | undefined;
  /** A bundled problem's tests are built when they are first needed. */
  awaitProblem: (slug: string) => Promise<unknown>;
  /** May add to a refusal before it is sent. */
  explain: (error: unknown, context: RequestContext) => unknown;
}

export function endpointRoute(
  endpoint: Endpoint,
  { userOfToken, awaitProblem, explain }: Dependencies,
): Route {
  const { method, path, access, reply, status = 200, bodyLimitBytes = SMALL_BODY_BYTES } = endpoint;

  const pathParameters = pathSchema(endpoint);

  async function answer(context: RequestContext): Promise<void> {
    const { request, response, user } = context;
    const { data: params } = pathParameters.safeParse(request.params);
    if (!params) throw new Refusal('not-found', ['refusal.no-page']);
    const query = validate(context, endpoint.query ?? nothing, request.query);
    const sentHeaders = Object.keys(endpoint.headers?.shape ?? {}).map((name) => [name, request.get(name)]);
    const headers = validate(context, endpoint.headers ?? nothing, Object.fromEntries(sentHeaders));
    const body = endpoint.body ? validate(context, endpoint.body, readJson(context)) : {};
    const slug = params.slug ?? body.problem ?? query.problem;
    if (typeof slug === 'string') await awaitProblem(slug);
    const result = await endpoint.handle({ context, user, params, query, body, headers });
    if (result instanceof LongReply) await context.sendPieces(result.pieces(), 'json');
    else if (typeof reply !== 'string') response.status(status).json(reply.parse(result));
  }

  return {
    method,
    path: API_ROOT + path,
    access,
    bodyLimitBytes: endpoint.body ? bodyLimitBytes : 0,
    userOfToken,
    handle: (context) =>
      answer(context).catch((error: unknown) => {
        const hasCallerLeft = context.response.closed && (error as Error).name === 'AbortError';
        if (!hasCallerLeft) throw explain(error, context);
      }),
  };
}

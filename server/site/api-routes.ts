import { z } from 'zod';
import { ROLES } from '../platform/user.ts';
import { get, type Route } from '../platform/http/route.ts';
import type { RequestContext } from '../platform/http/request-context.ts';
import type { Locale } from '../platform/i18n/index.ts';
import { explainRefusal } from '../problems/api/explain-refusal.ts';
import type { Services } from './services.ts';
import { packageEndpoints } from '../problems/api/packages.ts';
import { rejudgeEndpoint } from '../submissions/rejudging/routes.ts';
import { verifyingEndpoints } from '../problems/api/verifying.ts';
import { adminProblemEndpoints } from '../problems/api/authoring.ts';
import { programEndpoints } from '../problems/api/programs.ts';
import { testBatchEndpoints } from '../problems/api/test-batches.ts';
import { testEndpoints } from '../problems/api/tests.ts';
import { contestLifeEndpoints } from '../contests/api/participation.ts';
import { contestEndpoints } from '../contests/api/settings.ts';
import { endpointRoute } from '../platform/api/endpoint-route.ts';
import { endpoint } from '../platform/api/endpoint.ts';
import { type OpenApiDocument, openApiDocument, type Sections } from '../platform/api/openapi.ts';
import { problemEndpoints } from '../problems/api/catalog.ts';
import { showReference } from '../platform/api/reference-page.ts';
import { runEndpoints } from '../submissions/api/runs.ts';
import { submissionEndpoints } from '../submissions/api/submissions.ts';

export function apiRoutes(services: Services): Route[] {
  const documents: Partial<Record<Locale, OpenApiDocument>> = {};
  const documentFor = ({ translator }: RequestContext): OpenApiDocument =>
    (documents[translator.locale] ??= openApiDocument(sections, translator));

  /** A list of endpoints that is added here is served, validated and documented. */
  const sections: Sections = {
    general: [
      endpoint({
        id: 'getMe',
        method: 'get',
        path: '/me',
        access: 'user',
        reply: z.object({ username: z.string(), role: z.enum(ROLES) }),
        handle: ({ user }) => user,
      }),
      endpoint({
        id: 'getOpenApi',
        method: 'get',
        path: '/openapi.json',
        access: 'always',
        reply: z.looseObject({ openapi: z.string() }),
        handle: ({ context }) => ({ ...documentFor(context) }),
      }),
    ],
    problems: problemEndpoints(services),
    submissions: [...submissionEndpoints(services), ...runEndpoints(services)],
    contests: [...contestEndpoints(services), ...contestLifeEndpoints(services)],
    authoring: [...adminProblemEndpoints(services), ...programEndpoints(services)],
    tests: [...testEndpoints(services), ...testBatchEndpoints(services)],
    jobs: [rejudgeEndpoint(services), ...verifyingEndpoints(services), ...packageEndpoints(services)],
  };

  return [
    get('/api', 'anyone', (context) => showReference(context, documentFor(context))),
    ...Object.values(sections).flatMap((endpoints) =>
      endpoints.map((each) =>
        endpointRoute(each, {
          userOfToken: (token) => services.tokens.userOf(token),
          awaitProblem: (slug) => services.bundled.loaded(slug),
          explain: explainRefusal,
        }),
      ),
    ),
  ];
}

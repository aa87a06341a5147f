import { z } from 'zod';
import { ROLES } from '../accounts/user.ts';
import { get, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import type { Language } from '../i18n/index.ts';
import type { Services } from '../services.ts';
import { jobEndpoints } from './admin/jobs.ts';
import { adminProblemEndpoints } from './admin/problems.ts';
import { programEndpoints } from './admin/programs.ts';
import { testBatchEndpoints } from './admin/test-batches.ts';
import { testEndpoints } from './admin/tests.ts';
import { contestLifeEndpoints } from './contests/life.ts';
import { contestEndpoints } from './contests/settings.ts';
import { endpointRoute } from './endpoint-route.ts';
import { endpoint } from './endpoint.ts';
import { type OpenApiDocument, openApiDocument, type Sections } from './openapi.ts';
import { problemEndpoints } from './problems.ts';
import { showReference } from './reference-page.ts';
import { runEndpoints } from './runs.ts';
import { submissionEndpoints } from './submissions.ts';

export function apiRoutes(services: Services): Route[] {
  const documents: Partial<Record<Language, OpenApiDocument>> = {};
  const documentFor = ({ translator }: Visit): OpenApiDocument =>
    (documents[translator.language] ??= openApiDocument(sections, translator));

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
        handle: ({ visit }) => ({ ...documentFor(visit) }),
      }),
    ],
    problems: problemEndpoints(services),
    submissions: [...submissionEndpoints(services), ...runEndpoints(services)],
    contests: [...contestEndpoints(services), ...contestLifeEndpoints(services)],
    authoring: [...adminProblemEndpoints(services), ...programEndpoints(services)],
    tests: [...testEndpoints(services), ...testBatchEndpoints(services)],
    jobs: jobEndpoints(services),
  };

  return [
    get('/api', 'anyone', (visit) => showReference(visit, documentFor(visit))),
    ...Object.values(sections).flatMap((endpoints) => endpoints.map((each) => endpointRoute(each, services))),
  ];
}

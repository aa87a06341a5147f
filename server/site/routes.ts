import { accountRoutes } from '../accounts/routes.ts';
import { settingsRoutes } from '../accounts/settings-routes.ts';
import { adminRoutes } from './admin-routes.ts';
import { userAdminRoutes } from '../accounts/admin/user-routes.ts';
import { apiRoutes } from './api-routes.ts';
import { authoringRoutes } from '../problems/authoring/index.ts';
import { catalogRoutes } from '../problems/catalog/routes.ts';
import { classRoutes } from '../classes/index.ts';
import { communityRoutes } from '../submissions/community/index.ts';
import { contestRoutes } from '../contests/index.ts';
import { editorialRoutes } from '../problems/editorials/routes.ts';
import { golfRoutes } from '../submissions/golf/routes.ts';
import { helpRoutes } from './help-routes.ts';
import { get, type Route } from '../platform/http/route.ts';
import { homeRoute } from './home-route.ts';
import { operationRoutes } from './operations/routes.ts';
import { progressRoutes } from '../jobs/routes.ts';
import { rejudgeRoute } from '../submissions/rejudging/routes.ts';
import { searchRoutes } from '../submissions/counterexamples/index.ts';
import type { Services } from './services.ts';
import { sharingRoutes } from '../submissions/sharing/routes.ts';
import { reportRoutes } from '../submissions/report-routes.ts';
import { workbenchRoutes } from '../submissions/workbench/page-routes.ts';
import { solutionRoutes } from '../submissions/workbench/solution-routes.ts';

/** Everything that the site answers. */
export function siteRoutes(services: Services): Route[] {
  return [
    get('/assets/:name', 'always', (context) =>
      services.assets.send(context.param('name'), context.request, context.response),
    ),
    homeRoute(services),
    ...operationRoutes(services),
    ...catalogRoutes(services),
    ...workbenchRoutes(services),
    ...solutionRoutes(services),
    ...editorialRoutes(services),
    ...sharingRoutes(services),
    ...golfRoutes(services),
    ...reportRoutes(services),
    ...searchRoutes(services),
    ...accountRoutes(services),
    ...settingsRoutes(services),
    ...communityRoutes(services),
    ...classRoutes(services),
    ...contestRoutes(services),
    ...helpRoutes(services),
    ...adminRoutes(services),
    ...userAdminRoutes(services),
    ...authoringRoutes(services),
    rejudgeRoute(services),
    ...progressRoutes(services),
    ...apiRoutes(services),
  ];
}

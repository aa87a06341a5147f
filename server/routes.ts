import { accountRoutes } from './accounts/routes.ts';
import { settingsRoutes } from './accounts/settings-routes.ts';
import { adminRoutes } from './admin/routes.ts';
import { userAdminRoutes } from './admin/user-routes.ts';
import { apiRoutes } from './api/routes.ts';
import { authoringRoutes } from './authoring/index.ts';
import { catalogRoutes } from './catalog/routes.ts';
import { classRoutes } from './classes/index.ts';
import { communityRoutes } from './community/index.ts';
import { contestRoutes } from './contests/index.ts';
import { editorialRoutes } from './editorials/routes.ts';
import { golfRoutes } from './golf/routes.ts';
import { helpRoutes } from './help/routes.ts';
import { get, type Route } from './http/route.ts';
import { operationRoutes } from './operations/routes.ts';
import { searchRoutes } from './search/index.ts';
import type { Services } from './services.ts';
import { sharingRoutes } from './sharing/routes.ts';
import { reportRoutes } from './submissions/report-routes.ts';
import { workbenchRoutes } from './workbench/page-routes.ts';
import { solutionRoutes } from './workbench/solution-routes.ts';

/** Everything that the site answers. */
export function siteRoutes(services: Services): Route[] {
  return [
    get('/assets/:name', 'always', (visit) =>
      services.assets.send(visit.param('name'), visit.request, visit.response),
    ),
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
    ...apiRoutes(services),
  ];
}

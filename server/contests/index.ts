import { Facts } from '../access/index.ts';
import type { UserStore } from '../accounts/user-store.ts';
import type { ActionLog } from '../accounts/admin/action-log.ts';
import type { ProblemStore } from '../problems/catalog/problem-store.ts';
import type { TestSetStore } from '../problems/catalog/test-set-store.ts';
import type { Database } from '../platform/database/database.ts';
import type { Route } from '../platform/http/route.ts';
import { ContestEditor } from './contest-editor.ts';
import { ContestEntryStore } from './contest-entry-store.ts';
import { ContestPages } from './contest-pages.ts';
import { ContestService } from './contest-service.ts';
import { ContestStore } from './contest-store.ts';
import { ContestantStore } from './contestant-store.ts';
import { JuryService } from './jury-service.ts';
import { messageRoutes } from './message-routes.ts';
import { MessageService } from './message-service.ts';
import { MessageStore } from './message-store.ts';
import { organiserRoutes } from './organiser-routes.ts';
import { spectatorRoutes } from './routes.ts';
import { type ContestSimilarityParts, contestSimilarityRoutes } from './similarity-routes.ts';
import { StandingsParts } from './standings/standings-part.ts';
import { StandingsService } from './standings/standings-service.ts';

export interface ContestServices {
  contests: ContestService;
  contestEditor: ContestEditor;
  contestPages: ContestPages;
  standings: StandingsService;
  jury: JuryService;
  messages: MessageService;
  contestEntries: ContestEntryStore;
}

interface Parts {
  database: Database;
  users: UserStore;
  problems: ProblemStore;
  testSets: TestSetStore;
  actions: ActionLog;
  facts: Facts;
}

export function createContestServices(parts: Parts): ContestServices {
  const { database } = parts;
  const contestants = new ContestantStore(database);
  const stores = {
    ...parts,
    contestants,
    contestStore: new ContestStore(database),
    messageStore: new MessageStore(database),
  };
  const [contests, standings] = [new ContestService(stores), new StandingsService(contestants)];
  const base = { ...stores, contests, standings };
  const messages = new MessageService(base);
  return {
    contests,
    standings,
    messages,
    contestEditor: new ContestEditor(base),
    contestPages: new ContestPages({ ...base, messages, standingsParts: new StandingsParts(base) }),
    jury: new JuryService(base),
    contestEntries: new ContestEntryStore(database),
  };
}

export function contestRoutes(
  services: Parameters<typeof spectatorRoutes>[0] &
    Parameters<typeof organiserRoutes>[0] &
    ContestSimilarityParts &
    ContestServices,
): Route[] {
  return [spectatorRoutes, messageRoutes, organiserRoutes, contestSimilarityRoutes].flatMap((routesOf) =>
    routesOf(services),
  );
}

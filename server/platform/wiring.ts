import type { Logger } from 'pino';
import { FileStore, type Judge } from '../../judge/index.ts';
import { Database } from './database/database.ts';
import type { EventStreams } from './events/event-streams.ts';
import { Uploads } from './http/uploads.ts';
import { MarkdownRenderer } from './markup/markdown.ts';
import type { SiteSettings } from './settings.ts';

/** What start-up opens, and every folder may use. */
export interface PlatformServices {
  settings: SiteSettings;
  database: Database;
  files: FileStore;
  /** The site's own pool. */
  judge: Judge;
  log: Logger;
  /** Call it before using what lives only in the main process's memory. In a reader process it throws. */
  requireMainProcess: () => void;
  events: EventStreams;
  uploads: Uploads;
  markdown: MarkdownRenderer;
}

export type Instances<Classes extends Record<string, { prototype: unknown }>> = {
  [Name in keyof Classes]: Classes[Name]['prototype'];
};

type ClassesTaking<Argument> = Record<string, { new (argument: Argument): unknown; prototype: unknown }>;

export function openStores<Classes extends ClassesTaking<Database>>(
  database: Database,
  classes: Classes,
): Instances<Classes> {
  const stores = Object.entries(classes).map(([name, Store]) => [name, new Store(database)]);
  return Object.fromEntries(stores) as Instances<Classes>;
}

/** Makes each service in turn. A constructor gets them all, but may use at once only those before its own. */
export function addServices<
  Earlier extends object,
  Classes extends ClassesTaking<Earlier & Instances<Classes>>,
>(earlier: Earlier, classes: Classes): Earlier & Instances<Classes> {
  const services = { ...earlier } as Earlier & Instances<Classes>;
  for (const [name, Service] of Object.entries(classes))
    Object.assign(services, { [name]: new Service(services) });
  return services;
}

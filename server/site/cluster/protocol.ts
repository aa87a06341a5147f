import type { SourceLanguage } from '../../../judge/index.ts';
import type { SiteSettings } from '../../platform/index.ts';
import type { NotedRequest } from '../operations/monitor.ts';

/** How often the main process and its readers tell each other how they are. */
export const REPORT_MS = 1000;

/** Where the main process takes the requests that readers pass on. */
export interface MainAddress {
  port: number;
  secret: string;
}

/** What pages show that is not in the database. */
export interface SharedState {
  /** Absent until the self-tests have run. */
  languages?: SourceLanguage[];
  /** The bundled problems that have yet to be built. */
  pendingSlugs: string[];
}

export interface ReaderSetup {
  settings: SiteSettings;
  logLevel: string;
  main: MainAddress;
  state: SharedState;
}

/** A `connection` comes with its socket. */
export type ToReader =
  | ({ kind: 'start' } & ReaderSetup)
  | { kind: 'state'; state: SharedState }
  | { kind: 'connection' }
  | { kind: 'stop' };

/** `load` is the share of the time in which its event loop was busy. */
export type FromReader =
  | { kind: 'loaded' | 'ready' | 'accepted' | 'leaving' }
  | { kind: 'report'; load: number; requests: NotedRequest[] };

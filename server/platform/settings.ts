import type { Locale } from './i18n/index.ts';

/** Each of these is a flag of `hakam serve`, which holds the defaults. */
export interface SiteSettings {
  host: string;
  port: number;
  dataDirectory: string;
  /** When set, it goes before the browser's preference. */
  language?: Locale;
  timeZone: string;
  /** How many reverse proxies stand in front of the site. */
  trustProxy: number;
  sourceLimitKib: number;
  runInputLimitKib: number;
  unjudgedLimit: number;
  queueLimit: number;
  typedTestLimitMib: number;
  sessionDays: number;
  loginAttempts: number;
  loginWindowMinutes: number;
  guestPostsPerMinute: number;
  streamLimit: number;
  /** How many answer requests. Without it, their number follows the load. */
  processes?: number;
  /** A Redis address. When set, workers judge the submissions. */
  queue?: string;
  /** Any of them is accepted, so that one can be replaced without a pause. */
  workerSecrets?: string[];
  /** The one setting with no flag: tests shorten it, and with it every wait of the remote queue. */
  queueHeartbeatMs?: number;
  metricsToken?: string;
}

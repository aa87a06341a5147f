import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { VERDICTS } from '../../../judge/index.ts';
import type { Judged } from '../../submissions/index.ts';
import type { SiteState } from './monitor.ts';

const JUDGING_BUCKETS = [0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 900];
const REQUEST_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];

const GAUGES: [name: string, help: string, read: (state: SiteState) => number][] = [
  ['submissions_queued', 'Submissions that wait', (state) => state.queuedCount],
  ['submissions_judging', 'Submissions being judged', (state) => state.judgingCount],
  ['oldest_queued_seconds', 'The age of the oldest that waits', (state) => state.longestWaitMs / 1000],
  ['judge_threads', 'Tests of submissions that can run at once', (state) => state.threads],
  [
    'workers',
    'Workers that take jobs',
    (state) => state.machines?.filter(({ trouble }) => !trouble).length ?? 0,
  ],
  ['processes', 'Processes that answer requests', (state) => state.processCount],
  ['event_streams', 'Browsers that get live events', (state) => state.streamCount],
  ['disk_free_bytes', 'Free space under the data folder', (state) => state.freeDiskBytes],
  ['faults', 'How many faults /healthz lists', (state) => state.faults.length],
];

/** The only module that knows the Prometheus client. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #verdicts = new Counter({
    ...this.#named('submissions_judged_total', 'Submissions judged'),
    labelNames: ['verdict'],
  });
  readonly #waits = new Histogram({
    ...this.#named('queue_wait_seconds', 'From sending to the start of judging'),
    buckets: JUDGING_BUCKETS,
  });
  readonly #judgings = new Histogram({
    ...this.#named('judging_seconds', 'From then to the verdict'),
    buckets: JUDGING_BUCKETS,
  });
  readonly #requests = new Histogram({
    ...this.#named('http_request_seconds', 'The time to answer a request'),
    labelNames: ['method', 'route', 'status'],
    buckets: REQUEST_BUCKETS,
  });
  readonly #gauges = GAUGES.map(([name, help, read]) => ({
    gauge: new Gauge(this.#named(name, help)),
    read,
  }));
  #watchesProcess = false;

  constructor() {
    // An alert on a rate needs the series to exist before its first event.
    for (const verdict of VERDICTS) this.#verdicts.inc({ verdict }, 0);
  }

  countJudged({ verdict, waitMs, judgingMs }: Judged): void {
    this.#verdicts.inc({ verdict });
    this.#waits.observe(waitMs / 1000);
    this.#judgings.observe(judgingMs / 1000);
  }

  countRequest(labels: { method: string; route: string; status: number }, durationMs: number): void {
    this.#requests.observe(labels, durationMs / 1000);
  }

  async render(state: SiteState): Promise<{ type: string; text: string }> {
    // These wake the process a hundred times a second, so a site that nobody scrapes does without.
    if (!this.#watchesProcess) collectDefaultMetrics({ register: this.#registry });
    this.#watchesProcess = true;
    for (const { gauge, read } of this.#gauges) gauge.set(read(state));
    return { type: this.#registry.contentType, text: await this.#registry.metrics() };
  }

  #named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `hakam_${name}`, help, registers: [this.#registry] };
  }
}

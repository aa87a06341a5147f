import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../measure.ts';
import { PROBLEM_SLUGS } from './contest-stage.ts';
import { Contestant } from './contestant.ts';
import { type Login, READ, TEST_COUNT } from './stage.ts';

/** What each contestant does in five hours. */
export const EACH = { pages: 100, runs: 40, submissions: 20 };
export const CONTEST_SECONDS = 5 * 3600;

const STANDINGS_SHARE = 0.2;
const LANES = 32;
const COMPUTE = 'for (const end = performance.now() + 100; performance.now() < end; );';

/** Both compute for 0.1 s on every test, since the wrong one fails only the last. */
const SOLUTIONS = {
  AC: `${READ}\n${COMPUTE}\nconsole.log(a + b);`,
  WA: `${READ}\n${COMPUTE}\nconsole.log(a === ${TEST_COUNT} ? 0 : a + b);`,
};

export interface Seen {
  id: number;
  username: string;
  slug: string;
  verdict: string;
  /** When the page had it. */
  shownAt: number;
}

/** The contestants' browsers, as the site meets them behind nginx: a stream each, and shared connections for the rest. */
export class Crowd {
  readonly contestants: Contestant[];
  readonly seen: Seen[] = [];
  readonly errors: unknown[] = [];
  readonly #agent = new Agent({ keepAlive: true, maxFreeSockets: 64, timeout: 60_000 });
  readonly #random = seededRandom();
  #sentCount = 0;
  #nextSubmitter = 0;

  constructor(siteUrl: () => string, logins: Login[]) {
    const onError = (error: unknown): void => void this.errors.push(error);
    this.contestants = logins.map((login) => new Contestant(siteUrl, login, this.#agent, onError));
  }

  /** As fast as the site answers. */
  async each(count: number, act: (contestant: Contestant) => Promise<unknown>): Promise<void> {
    const waiting = this.contestants.slice(0, count).values();
    const lane = async (): Promise<void> => {
      for (const contestant of waiting) await act(contestant);
    };
    await Promise.all(Array.from({ length: LANES }, lane));
  }

  read(contestant: Contestant): Promise<void> {
    return contestant.openPage(this.#random() < STANDINGS_SHARE ? undefined : this.#pick(PROBLEM_SLUGS));
  }

  async run(contestant: Contestant): Promise<void> {
    const form = { source: this.#source('AC'), language: 'javascript', author: contestant.username };
    const { body } = await contestant.ask(`/problems/${contestant.slug}/run`, form, 'application/json');
    if (!body.includes('data-run-verdict=\\"AC\\"')) throw new Error('A Run was not accepted');
  }

  async submit(contestant: Contestant, expected: keyof typeof SOLUTIONS): Promise<void> {
    if (!contestant.slug) await contestant.openPage(this.#pick(PROBLEM_SLUGS));
    const { slug = '', username } = contestant;
    const sent = await contestant.submit(this.#source(expected), String(this.#sentCount), 'javascript', slug);
    const verdict = await contestant.watch(sent.id, sent.body);
    this.seen.push({ id: sent.id, username, slug, verdict, shownAt: Date.now() });
    if (verdict !== expected) throw new Error(`Submission ${sent.id} got ${verdict}, not ${expected}`);
  }

  /**
   * Acts come at random moments by the clock, whether or not the site keeps up, at `pace` times the contest's average
   * rate. Contestants submit in turn. Resolves when every act has ended.
   */
  async play(seconds: number, pace: number): Promise<void> {
    const { contestants } = this;
    const total = EACH.pages + EACH.runs + EACH.submissions;
    const meanGapMs = (1000 * CONTEST_SECONDS) / (pace * total * contestants.length);
    const find = (next: () => Contestant, needsProblem = false): Contestant => {
      for (let left = contestants.length; left > 0; left--) {
        const contestant = next();
        if (!contestant.isBusy && (contestant.slug || !needsProblem)) return contestant;
      }
      throw new Error('Every contestant is waiting for the site');
    };
    const anyone = (): Contestant => this.#pick(contestants);
    const inTurn = (): Contestant => contestants[this.#nextSubmitter++ % contestants.length]!;
    const acts: Promise<unknown>[] = [];
    const endMs = performance.now() + 1000 * seconds;
    for (let atMs = performance.now(); atMs < endMs; atMs -= meanGapMs * Math.log(this.#random())) {
      if (atMs > performance.now()) await sleep(atMs - performance.now());
      const drawn = this.#random() * total;
      const verdict = this.#random() < 0.5 ? 'AC' : 'WA';
      if (drawn < EACH.pages) acts.push(this.#occupy(find(anyone), (each) => this.read(each)));
      else if (drawn < EACH.pages + EACH.runs)
        acts.push(this.#occupy(find(anyone, true), (each) => this.run(each)));
      else acts.push(this.#occupy(find(inTurn), (each) => this.submit(each, verdict)));
    }
    await Promise.all(acts);
  }

  leave(): void {
    for (const contestant of this.contestants) contestant.stopListening();
    this.#agent.destroy();
  }

  async #occupy(contestant: Contestant, act: (contestant: Contestant) => Promise<void>): Promise<void> {
    contestant.isBusy = true;
    await act(contestant).catch((error: unknown) => this.errors.push(error));
    contestant.isBusy = false;
  }

  #source(verdict: keyof typeof SOLUTIONS): string {
    return `// ${++this.#sentCount}\n${SOLUTIONS[verdict]}`;
  }

  #pick<Item>(items: Item[]): Item {
    return items[Math.floor(this.#random() * items.length)]!;
  }
}

import type { Agent } from 'node:http';
import { CONTEST, CONTEST_SLUG } from './contest-stage.ts';
import type { Login } from './stage.ts';
import { Visitor } from './visitor.ts';

const attribute = (html: string, name: string): string => new RegExp(` ${name}="([^"]*)"`).exec(html)![1]!;

/** A contestant with one tab, who asks what views/browser/contest.ts asks. */
export class Contestant extends Visitor {
  /** The problem whose page is open. Without one, it is the standings. */
  slug: string | undefined;
  isBusy = false;
  /** Hears of each part that is replaced. */
  onPart: ((html: string) => void) | undefined;
  #livePath = '';
  #stamps = new URLSearchParams();
  #updating: Promise<void> | undefined;
  #isStale = false;

  constructor(
    siteUrl: () => string,
    login: Login,
    agent: Agent,
    private readonly onError: (error: unknown) => void,
  ) {
    super(siteUrl, login, agent);
  }

  /** Going to another page ends the shared worker, and with it the stream. */
  async openPage(slug?: string): Promise<void> {
    this.stopListening();
    await this.#updating;
    const { body } = await this.ask(
      slug ? `/problems/${slug}?contest=${CONTEST_SLUG}` : `${CONTEST}/standings`,
    );
    this.slug = slug;
    // Copies, since a slice of the page would keep all of it in memory.
    this.#livePath = Buffer.from(attribute(body, 'data-contest')).toString().replaceAll('&amp;', '&');
    const parts = body.matchAll(/data-part="(\w+)" data-stamp="([^"]*)"/g);
    this.#stamps = new URLSearchParams(Array.from(parts, ([, name, stamp]) => `${name}=${stamp}`).join('&'));
    const topics = attribute(body, 'data-topics').split(',');
    const stream = await this.listen(topics);
    stream.on('topic', (topic) => topic.startsWith('own:') || void this.#update().catch(this.onError));
    await this.#update();
  }

  /** One request at a time. */
  #update(): Promise<void> {
    this.#isStale = true;
    return (this.#updating ??= this.#fetchChanges().finally(() => (this.#updating = undefined)));
  }

  async #fetchChanges(): Promise<void> {
    while (this.#isStale) {
      this.#isStale = false;
      const { body } = await this.ask(`${this.#livePath}&${this.#stamps.toString()}`);
      const { parts } = JSON.parse(body) as { parts: Record<string, { html: string; stamp: string }> };
      for (const [name, { html, stamp }] of Object.entries(parts)) {
        this.#stamps.set(name, stamp);
        this.onPart?.(html);
      }
    }
  }
}

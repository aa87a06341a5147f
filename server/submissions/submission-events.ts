import { can } from '../access/index.ts';
import type { EventStream, User } from '../platform/index.ts';
import type { Sent } from './judging/judging-queue.ts';
import type { Uses } from './wiring.ts';

/** Progress waits this long, so a quick submission costs its page one request: that for the verdict. */
const PROGRESS_MS = 400;
const OVERLOADED_PROGRESS_MS = 4000;

/**
 * Tells open pages that a submission has moved on. Each stream of its author gets `own:ID` without asking.
 * Anyone else asks for `submission:ID`.
 */
export class SubmissionEvents {
  readonly #onlookers = new Map<string, Set<EventStream>>();
  readonly #progressTimers = new Map<number, NodeJS.Timeout>();

  constructor(private readonly use: Uses<'events' | 'queue' | 'submissions' | 'problems' | 'facts'>) {
    use.events.define('submission', (stream, id) => this.#subscribe(stream, id));
    use.queue.on('progress', (sent) => this.#publishSoon(sent));
    use.queue.on('judged', (sent) => this.#publish(sent));
  }

  #subscribe(stream: EventStream, id: string): void {
    const streams = this.#onlookers.get(id) ?? new Set();
    this.#onlookers.set(id, streams.add(stream));
    stream.onClose(() => {
      if (streams.delete(stream) && streams.size === 0) this.#onlookers.delete(id);
    });
  }

  #publishSoon(sent: Sent): void {
    if (this.#progressTimers.has(sent.submissionId)) return;
    const delayMs = this.use.events.isOverloaded ? OVERLOADED_PROGRESS_MS : PROGRESS_MS;
    this.#progressTimers.set(sent.submissionId, setTimeout(() => this.#publish(sent), delayMs).unref());
  }

  #publish({ submissionId: id, userId }: Sent): void {
    clearTimeout(this.#progressTimers.get(id));
    this.#progressTimers.delete(id);
    // The policy lets an author see every verdict of their own.
    for (const stream of this.use.events.of(userId)) stream.send(`own:${id}`, () => true);
    for (const stream of this.#onlookers.get(String(id)) ?? [])
      stream.send(`submission:${id}`, (viewer) => this.#maySee(viewer, id));
  }

  #maySee(viewer: User | undefined, id: number): boolean {
    const { submissions, problems, facts } = this.use;
    const submission = viewer && submissions.find(id);
    if (!submission) return false;
    const problem = facts.problem(viewer, problems.get(submission.problemId));
    return can(viewer, 'submission.verdict', facts.submission(viewer, id, problem));
  }
}

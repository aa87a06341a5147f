import type { Logger } from 'pino';
import { hashPassword } from '../../accounts/password.ts';
import type { User } from '../../platform/user.ts';
import type { Database } from '../../platform/database/database.ts';
import { Refusal, refusalIn } from '../../platform/refusal.ts';
import { createToken } from '../../platform/tokens.ts';
import { createPassword } from '../../platform/codes.ts';

const KEPT_MS = 3_600_000;

interface Holder {
  username: string;
  fullName: string;
}

export interface SlipBatch {
  id: string;
  teacherId: number;
  classId: number;
  startedAt: number;
  status: 'running' | 'ready' | 'failed';
  usernames: string[];
  /** How many of them have been hashed. */
  done: number;
  /** Empty until the passwords work. */
  slips: (Holder & { password: string })[];
  failure?: Refusal;
}

type Commit = (hashed: (Holder & { passwordHash: string })[]) => void;

/**
 * Makes passwords for many accounts in the background. Nothing is stored until all are hashed, and then all is, in
 * one transaction. The passwords themselves are only ever in memory, for an hour.
 */
export class SlipPress {
  readonly #database: Database;
  readonly #log: Logger;
  readonly #batches = new Map<string, SlipBatch>();
  /** The last hash in line. They go one at a time, which leaves threads and memory for those who log in. */
  #hashing: Promise<unknown> = Promise.resolve();
  #isStopped = false;

  constructor({ database, log }: { database: Database; log: Logger }) {
    this.#database = database;
    this.#log = log;
  }

  /** A second click finds the first one's batch, and starts none. */
  start(teacher: User, classId: number, holders: Holder[], commit: Commit): SlipBatch {
    const usernames = holders.map(({ username }) => username);
    const running = [...this.#batches.values()].find(
      (each) => each.classId === classId && each.status === 'running',
    );
    if (running?.teacherId === teacher.id && running.usernames.join() === usernames.join()) return running;
    if (running) throw new Refusal('conflict', ['slips.busy']);
    const batch: SlipBatch = {
      id: createToken(),
      teacherId: teacher.id,
      classId,
      startedAt: Date.now(),
      status: 'running',
      done: 0,
      usernames,
      slips: [],
    };
    this.#batches.set(batch.id, batch);
    void this.#run(batch, holders, commit);
    return batch;
  }

  /** Oldest first. */
  list(teacher: User, classId: number): SlipBatch[] {
    return [...this.#batches.values()].filter(
      (each) => each.classId === classId && each.teacherId === teacher.id,
    );
  }

  get(teacher: User, classId: number, id: string): SlipBatch {
    const batch = this.list(teacher, classId).find((each) => each.id === id);
    if (!batch) throw new Refusal('not-found', ['slips.gone']);
    return batch;
  }

  /** What is under way is dropped, and leaves no trace. */
  stop(): void {
    this.#isStopped = true;
  }

  async #run(batch: SlipBatch, holders: Holder[], commit: Commit): Promise<void> {
    const slips = holders.map(({ username, fullName }) => ({
      username,
      fullName,
      password: createPassword(),
    }));
    try {
      const hashed: Parameters<Commit>[0] = [];
      for (const { password, ...holder } of slips) {
        batch.done = hashed.push({ ...holder, passwordHash: await this.#hash(password) });
        if (this.#isStopped) return;
      }
      this.#database.transaction(() => commit(hashed));
      Object.assign(batch, { status: 'ready', slips });
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) this.#log.error({ err: error }, 'Passwords for a class could not be made');
      Object.assign(batch, {
        status: 'failed',
        failure: refusal ?? new Refusal('busy', ['error.our-fault']),
      });
    }
    setTimeout(() => this.#batches.delete(batch.id), KEPT_MS).unref();
  }

  #hash(password: string): Promise<string> {
    const hash = this.#hashing.then(() => hashPassword(password));
    this.#hashing = hash.catch(() => undefined);
    return hash;
  }
}

import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Addon } from './addon.ts';
import type { Answer, FileView } from './file-view.ts';

/** In the order of `request_kind` in `native/broker.c`. */
const KINDS = ['look', 'open', 'remove', 'fault'] as const;

/** Answers the file names of one thread's brokered children, each from its own view. */
class Broker {
  readonly socketFd: number;
  readonly #views = new Map<number, FileView>();
  #lastKey = 0;

  constructor(private readonly addon: Addon) {
    this.socketFd = addon.startBroker(() => this.#answerNext());
  }

  /** Gives the key that the run's request must carry. */
  add(view: FileView): number {
    this.#lastKey = (this.#lastKey % 2 ** 30) + 1;
    this.#views.set(this.#lastKey, view);
    return this.#lastKey;
  }

  remove(key: number): void {
    this.#views.delete(key);
  }

  #answerNext(): void {
    const call = this.addon.nextCall();
    if (!call) return;
    const [key, kindIndex, flags, path] = call;
    const view = this.#views.get(key);
    const kind = KINDS[kindIndex]!;
    if (kind === 'fault') return view?.noteFault(new Error('The broker could not reach a program'));
    let answer: Answer;
    try {
      answer = view?.[kind](path, flags) ?? 'ENOENT';
    } catch (error) {
      // Such as a lack of descriptors, which must not pass for the program's own fault.
      view?.noteFault(error);
      answer = 'EIO';
    }
    this.addon.answerCall(typeof answer === 'string' ? -constants.errno[answer] : answer.fd);
    if (typeof answer !== 'string' && !answer.isBorrowed) closeSync(answer.fd);
  }
}

let broker: Broker | undefined;

export function threadBroker(addon: Addon): Broker {
  return (broker ??= new Broker(addon));
}

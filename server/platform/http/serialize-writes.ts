import type { RequestHandler } from 'express';

/**
 * Lets one POST through in each turn of the event loop. Each waits for the disk, so hundreds at once would
 * otherwise hold up every page, and the threads that judge, until the last of them was stored.
 */
export function serializeWrites(): RequestHandler {
  const waiting: (() => void)[] = [];

  function admitFirst(): void {
    const next = waiting.shift()!;
    if (waiting.length > 0) setImmediate(admitFirst);
    next();
  }

  return (request, _response, next) => {
    if (request.method !== 'POST') return next();
    if (waiting.push(next) === 1) setImmediate(admitFirst);
  };
}

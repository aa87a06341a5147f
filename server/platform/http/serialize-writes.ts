import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RequestHandler } from 'express';
import pLimit from 'p-limit';

/**
 * Lets one POST through in each turn of the event loop. Each waits for the disk, so hundreds at once would
 * otherwise hold up every page, and the threads that judge, until the last of them was stored.
 */
export function serializeWrites(): RequestHandler {
  const inTurn = pLimit(1);
  return (request, _response, next) =>
    request.method === 'POST' ? inTurn(() => nextTurn()).then(() => next()) : next();
}

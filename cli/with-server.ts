import type * as Server from '../server/index.ts';
import { UsageError } from './options.ts';

/** Loads the server's code, which most commands do without, and reports its refusals as unusable input. */
export async function withServer<Result>(work: (server: typeof Server) => Promise<Result>): Promise<Result> {
  const server = await import('../server/index.ts');
  try {
    return await work(server);
  } catch (error) {
    const refused = error instanceof server.StartError ? error : server.refusalIn(error);
    throw refused ? new UsageError(refused.message) : error;
  }
}

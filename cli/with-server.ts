import type * as Server from '../server/index.ts';
import { UsageError } from './options.ts';

/** Loads the server's code, which most commands do without, and reports its refusals as unusable input. */
export async function withServer<Result>(work: (server: typeof Server) => Promise<Result>): Promise<Result> {
  const server = await import('../server/index.ts');
  try {
    return await work(server);
  } catch (error) {
    const isRefused = error instanceof server.Refusal || error instanceof server.StartError;
    throw isRefused ? new UsageError(error.message) : error;
  }
}

import { once } from 'node:events';
import { Redis, type RedisOptions } from 'ioredis';
import { StartError } from '../../platform/start-error.ts';

const TIMEOUT_MS = 5000;
/** The first that has `XTRIM MINID`. */
const OLDEST_VERSION = '6.2';

const retryDelayMs = (attempt: number): number => Math.min(attempt * 50, 500);

const COMMON: RedisOptions = {
  retryStrategy: retryDelayMs,
  connectTimeout: TIMEOUT_MS,
  disconnectTimeout: 100,
  keepAlive: TIMEOUT_MS,
};

/** BullMQ's own check admits Redis 5, and for good fails a connection that drops while it runs. */
export const BULLMQ_OPTIONS = { skipVersionCheck: true };

class OldRedisError extends Error {}

/** Without the password. */
export function describeRedis(url: string): string {
  const { protocol, host, pathname } = new URL(url);
  return `${protocol}//${host}${pathname}`;
}

/** For BullMQ's blocking reads: its commands wait for Redis to come back, until `closing` aborts. */
export function blockingClient(url: string, closing: AbortSignal): Redis {
  // BullMQ makes copies of it, which share this, so that none can outlive its owner by reconnecting.
  const retryStrategy = (attempt: number): number | null => (closing.aborted ? null : retryDelayMs(attempt));
  return new Redis(url, { ...COMMON, retryStrategy, maxRetriesPerRequest: null }).on('error', () => {});
}

/** A client whose commands fail at once while Redis is away. Only a Redis that answers and refuses stops a start. */
export async function connect(url: string): Promise<Redis> {
  if (!URL.canParse(url) || !/^rediss?:\/\/[^/]+(\/\d*)?$/.test(describeRedis(url))) {
    throw new StartError(
      '--queue must be an address such as redis://:PASSWORD@HOST:6379, or rediss:// for TLS.',
    );
  }
  const options = { enableOfflineQueue: false, maxRetriesPerRequest: 0, socketTimeout: TIMEOUT_MS };
  const redis = new Redis(url, { ...COMMON, ...options }).on('error', () => {});
  try {
    await once(redis, 'ready', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    await requireUsable(redis, url);
  } catch (error) {
    const { name, message, syscall } = error as NodeJS.ErrnoException;
    const isRefusal = error instanceof OldRedisError || name === 'ReplyError' || /certificate/i.test(message);
    if (syscall || !isRefusal) return redis;
    redis.disconnect();
    throw new StartError(`Redis at ${describeRedis(url)} cannot be used: ${message}`);
  }
  return redis;
}

/** Asked before each heartbeat, since a Redis that was away at the start may come back as an old one. */
export async function requireUsable(redis: Redis, url: string): Promise<void> {
  if (redis.status !== 'ready') throw new Error(`There is no connection to ${describeRedis(url)}`);
  // An ACL may forbid INFO, and that alone is no reason to refuse.
  const version = /^redis_version:(\S+)/m.exec(await redis.info('server').catch(() => ''))?.[1];
  if (version && version.localeCompare(OLDEST_VERSION, 'en', { numeric: true }) < 0) {
    throw new OldRedisError(`its version is ${version}, and Hakam needs Redis ${OLDEST_VERSION} or later.`);
  }
}

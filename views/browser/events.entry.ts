// A shared worker, which holds one event stream for all the tabs of a browser. Over HTTP/1.1 a browser has six
// connections to a host, and a stream for each tab would use them up. Unlike Web Locks, it needs no HTTPS.
import type { News, Wish } from './subscription.ts';

const MAX_TOPICS = 16;
const MAX_REMEMBERED = 200;
/** A proxy that buffers the stream never passes on the first ping. */
const FIRST_PING_MS = 10_000;
/** The site pings every 25 s. */
const SILENCE_MS = 60_000;
const FIRST_RETRY_MS = 10_000;
const MAX_RETRY_MS = 120_000;

const tabs = new Map<MessagePort, Wish>();
/** For a tab that subscribes just after its event has come. */
const lastEvents = new Map<string, number>();
let stream: { source: EventSource; topics: string[]; openedAt?: number } | undefined;
let viewer = '';
let retryMs = FIRST_RETRY_MS;
let timer: number | undefined;

const tell = (port: MessagePort, news: News): void => port.postMessage(news);

/** A user's stream carries `own:ID` for each of their submissions without being asked. */
const isOwn = (topic: string): boolean => topic.split(':')[0] === 'own';
const isCarried = (topic: string): boolean => isOwn(topic) || stream?.topics.includes(topic) === true;

function wantedTopics(): string[] {
  const all = new Set([...tabs.values()].flatMap(({ topics }) => topics));
  return [...all].filter((topic) => !isOwn(topic)).slice(-MAX_TOPICS);
}

function after(delayMs: number, act: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(act, delayMs);
}

function disconnect(): void {
  stream?.source.close();
  stream = undefined;
  clearTimeout(timer);
}

function connect(): void {
  disconnect();
  if (tabs.size === 0) return;
  const topics = wantedTopics();
  const source = new EventSource(`/events?${new URLSearchParams({ topics: topics.join(',') })}`);
  source.addEventListener('message', ({ data }: MessageEvent<string>) => receive(data));
  source.addEventListener('error', retryLater);
  stream = { source, topics };
  after(FIRST_PING_MS, retryLater);
}

/** The tabs poll meanwhile. The wait is random, so that a crowd does not come back all at once. */
function retryLater(): void {
  disconnect();
  for (const port of tabs.keys()) tell(port, 'lost');
  after(retryMs * (0.1 + Math.random()), connect);
  retryMs = Math.min(2 * retryMs, MAX_RETRY_MS);
}

function receive(data: string): void {
  after(SILENCE_MS, retryLater);
  if (data !== 'ping') {
    for (const topic of isOwn(data) ? [data, 'own'] : [data]) noteEvent(topic);
  } else if (stream!.openedAt === undefined) {
    stream!.openedAt = Date.now();
    retryMs = FIRST_RETRY_MS;
    for (const [port, wish] of tabs) catchUp(port, { ...wish, since: 0 });
  } else if (tabs.size === 0 || wantedTopics().length < stream!.topics.length) {
    // Tabs have closed since the last ping.
    connect();
  } else {
    for (const [port, { topics }] of tabs) if (topics.every(isCarried)) tell(port, 'alive');
  }
}

function noteEvent(topic: string): void {
  lastEvents.delete(topic);
  lastEvents.set(topic, Date.now());
  if (lastEvents.size > MAX_REMEMBERED) lastEvents.delete([...lastEvents.keys()][0]!);
  for (const [port, { topics }] of tabs) if (topics.includes(topic)) tell(port, 'changed');
}

/** Nothing is replayed. A tab that may have missed an event fetches its parts again. */
function catchUp(port: MessagePort, { topics, since }: Wish): void {
  tell(port, topics.every(isCarried) ? 'alive' : 'lost');
  const latest = Math.max(stream!.openedAt!, ...topics.map((topic) => lastEvents.get(topic) ?? 0));
  if (latest >= since) tell(port, 'changed');
}

function subscribe(port: MessagePort, wish: Wish): void {
  tabs.set(port, wish);
  const isSameViewer = wish.viewer === viewer;
  viewer = wish.viewer;
  if (!stream || !isSameViewer || !wish.topics.every(isCarried)) connect();
  else if (stream.openedAt !== undefined) catchUp(port, wish);
}

addEventListener('connect', (event) => {
  const port = (event as MessageEvent).ports[0]!;
  port.addEventListener('message', ({ data }: MessageEvent<Wish | null>) => {
    if (data) subscribe(port, data);
    else tabs.delete(port);
  });
  port.start();
});

import { EventEmitter, once } from 'node:events';
import { type ClientRequest, get, type IncomingMessage } from 'node:http';

/** A browser's event stream. */
export class EventClient extends EventEmitter<{ topic: [string] }> {
  /** Resolves when either side has closed it. */
  readonly closed: Promise<void>;
  readonly #request: ClientRequest;

  /** Resolves at the first ping, and rejects with the status if the site refuses. */
  static async open(url: string, cookie: string, topics: string[] = []): Promise<EventClient> {
    const headers = { Cookie: cookie, Accept: 'text/event-stream' };
    const request = get(`${url}/events?topics=${topics.join(',')}`, { headers, agent: false });
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    if (response.statusCode !== 200) {
      request.destroy();
      throw new Error(`/events gave ${response.statusCode}`);
    }
    const client = new EventClient(request, response);
    await once(response, 'data');
    return client;
  }

  private constructor(request: ClientRequest, response: IncomingMessage) {
    super();
    this.#request = request.on('error', () => {});
    this.closed = new Promise((resolve) => response.on('error', () => {}).once('close', resolve));
    let rest = '';
    response.setEncoding('utf8').on('data', (text: string) => {
      const events = (rest + text).split('\n\n');
      rest = events.pop()!;
      for (const event of events)
        if (event !== 'data: ping') this.emit('topic', event.slice('data: '.length));
    });
  }

  close(): void {
    this.#request.destroy();
  }
}

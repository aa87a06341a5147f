import { z } from 'zod';
import type { RequestContext } from '../http/request-context.ts';
import type { Access, Route, ViewerOf } from '../http/route.ts';
import type { MessageKey } from '../i18n/index.ts';
import type { LongReply } from './long-reply.ts';

const counting = z.preprocess((text) => /^[1-9]\d{0,14}$/.test(String(text)) && Number(text), z.int().min(1));

/** The usual `:name`s of a path. A value that does not fit names nothing, and gets a 404. */
const PATH_PARAMETERS = z.object({
  slug: z.string(),
  id: counting,
  version: counting,
  number: counting,

  job: z.string(),
  username: z.string(),
});

type NamesIn<Path> = Path extends `${string}:${infer Name}/${infer Rest}`
  ? Name | NamesIn<Rest>
  : Path extends `${string}:${infer Name}`
    ? Name
    : never;
type PathValues = z.output<typeof PATH_PARAMETERS>;
type Suffix<Key> = Key extends `operation.${infer Name}` ? Name : never;

/** A reply that is no JSON is named by its media type, and the handler sends it. */
export type MediaType = 'text/plain' | 'application/zip';

interface Call<Path, A extends Access, Query, Body, Headers, Params> {
  context: RequestContext<ViewerOf<A>>;
  user: ViewerOf<A>;
  params: Pick<PathValues, NamesIn<Path> & keyof PathValues> & z.output<Params>;
  query: z.output<Query>;
  body: z.output<Body>;
  headers: z.output<Headers>;
}

type Long<Json> = Json extends { rows: unknown[] } ? LongReply<Json> : never;
type Answer<Reply> = Reply extends z.ZodType ? z.input<Reply> | Long<z.input<Reply>> : void;

/** One operation. The same schemas validate its requests, shape its replies and make up the OpenAPI document. */
export interface Endpoint<
  Path extends string = string,
  A extends Access = Access,
  Query extends z.ZodObject = z.ZodObject,
  Body extends z.ZodObject = z.ZodObject,
  Headers extends z.ZodObject = z.ZodObject,
  Reply extends z.ZodType | MediaType = z.ZodType | MediaType,
  Params extends z.ZodObject = z.ZodObject,
> {
  /** The message `operation.ID` says what it does. */
  id: Suffix<MessageKey>;
  method: Route['method'];
  /** Under `/api/v1`. */
  path: Path;
  access: A;
  /** Any `:name` that is not among the usual ones. */
  params?: Params;
  query?: Query;
  headers?: Headers;
  body?: Body;
  bodyLimitBytes?: number;
  /** The fields beside `files` of a multipart body, which the handler receives. */
  upload?: z.ZodObject;
  status?: 201 | 202;
  /** A field that it does not name never leaves the server. */
  reply: Reply;
  handle(call: Call<Path, A, Query, Body, Headers, Params>): NoInfer<Answer<Reply> | Promise<Answer<Reply>>>;
}

export function pathSchema({ path, params }: Endpoint): z.ZodObject {
  const known: Record<string, z.ZodType> = { ...PATH_PARAMETERS.shape, ...params?.shape };
  const names = path.split('/').flatMap((part) => (part.startsWith(':') ? part.slice(1) : []));
  return z.object(Object.fromEntries(names.map((name) => [name, known[name]!])));
}

/** Types the handler by the schemas beside it. */
export function endpoint<
  Path extends string,
  A extends Access,
  Query extends z.ZodObject,
  Body extends z.ZodObject,
  Headers extends z.ZodObject,
  Reply extends z.ZodType | MediaType,
  Params extends z.ZodObject,
>(definition: Endpoint<Path, A, Query, Body, Headers, Reply, Params>): Endpoint {
  return definition as unknown as Endpoint;
}

type NoteName<Key> = Key extends `note.${infer Name}` ? Name : never;

/** Gives a field a description, which is translated when the document is made. */
export function noted<Schema extends z.ZodType>(name: NoteName<MessageKey>, schema: Schema): Schema {
  return schema.describe(`note.${name}`);
}

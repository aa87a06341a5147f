import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '../../../judge/index.ts';
import { API_ROOT } from '../http/problem-details.ts';
import { LOCALES, type MessageKey, type Phrase, type Translator } from '../i18n/index.ts';
import { type Endpoint, pathSchema } from './endpoint.ts';
import { errorShape } from './shapes.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;
type Content = Record<string, { schema: JsonSchema }>;

export interface Operation {
  operationId: string;
  summary: string;
  /** Who may call it. */
  description: string;
  tags: string[];
  security: object[];
  parameters: { name: string; in: string; required: boolean; schema: JsonSchema }[];
  requestBody?: { required: boolean; content: Content };
  responses: Record<string, { description: string; content: Content }>;
}

export interface OpenApiDocument {
  openapi: string;
  info: { title: string; version: string; description: string };
  servers: { url: string }[];
  paths: Record<string, Record<string, Operation>>;
  components: { schemas: Record<string, JsonSchema>; securitySchemes: object };
}

type SectionName<Key> = Key extends `section.${infer Name}` ? Name : never;
export type Sections = Record<SectionName<MessageKey>, Endpoint[]>;

export const CONVENTIONS = ['tokens', 'language', 'paging', 'errors', 'retries', 'jobs'] as const;

const languageQuery = z.object({ lang: z.enum(LOCALES).optional() });

/** Collects the named schemas that it meets. */
class SchemaWriter {
  readonly named: Record<string, JsonSchema> = {};

  constructor(private readonly translator: Translator) {}

  write(schema: z.ZodType): JsonSchema {
    // As a member, a named schema becomes a reference. As input, a reply stays open to new fields.
    const whole = z.toJSONSchema(z.object({ schema }), { io: 'input' });
    const { properties, $defs } = JSON.parse(JSON.stringify(whole), (key, value) => this.#tidy(key, value));
    Object.assign(this.named, $defs);
    return properties.schema;
  }

  parameters(place: string, schema: z.ZodObject | undefined): Operation['parameters'] {
    return Object.entries(schema?.shape ?? {}).map(([name, field]: [string, z.ZodType]) => ({
      name,
      in: place,
      required: !field.safeParse(undefined).success,
      schema: this.write(field),
    }));
  }

  #tidy(key: string, value: unknown): unknown {
    if (Math.abs(value as number) === Number.MAX_SAFE_INTEGER) return undefined;
    if (typeof value !== 'string') return value;
    if (key === '$ref') return value.replace('$defs', 'components/schemas');
    return key === 'description' ? this.translator.say([value] as Phrase) : value;
  }
}

function requestBodyOf({ body, upload }: Endpoint, writer: SchemaWriter): Operation['requestBody'] {
  if (upload) {
    const schema = writer.write(upload.extend({ files: z.array(z.file()) }));
    return { required: true, content: { 'multipart/form-data': { schema } } };
  }
  return (
    body && {
      required: !body.safeParse({}).success,
      content: { 'application/json': { schema: writer.write(body) } },
    }
  );
}

function operationOf(
  endpoint: Endpoint,
  tag: string,
  writer: SchemaWriter,
  { t, say }: Translator,
): Operation {
  const { id, access, query, headers, reply, status = 200 } = endpoint;
  return {
    operationId: id,
    summary: say([`operation.${id}`] as Phrase),
    description: t(`access.${access}`),
    tags: [tag],
    security: access === 'always' || access === 'anyone' ? [{}, { token: [] }] : [{ token: [] }],
    parameters: [
      ...writer.parameters('path', pathSchema(endpoint)),
      ...writer.parameters('query', query),
      ...writer.parameters('query', languageQuery),
      ...writer.parameters('header', headers),
    ],
    requestBody: requestBodyOf(endpoint, writer),
    responses: {
      [status]: {
        description: t('reference.reply'),
        content:
          typeof reply === 'string'
            ? { [reply]: { schema: {} } }
            : { 'application/json': { schema: writer.write(reply) } },
      },
      default: {
        description: t('convention.errors.title'),
        content: { 'application/problem+json': { schema: writer.write(errorShape) } },
      },
    },
  };
}

export function openApiDocument(sections: Sections, translator: Translator): OpenApiDocument {
  const { t } = translator;
  const writer = new SchemaWriter(translator);
  const paths: OpenApiDocument['paths'] = {};
  for (const [tag, endpoints] of Object.entries(sections)) {
    for (const endpoint of endpoints) {
      const methods = (paths[endpoint.path.replace(/:(\w+)/g, '{$1}')] ??= {});
      methods[endpoint.method] = operationOf(endpoint, tag, writer, translator);
    }
  }
  const { version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as { version: string };
  return {
    openapi: '3.1.0',
    info: {
      title: 'Hakam',
      version,
      description: CONVENTIONS.map((name) => t(`convention.${name}`)).join('\n\n'),
    },
    servers: [{ url: API_ROOT }],
    paths,
    components: { schemas: writer.named, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

import { API_ROOT } from '../http/problem-details.ts';
import type { RequestContext } from '../http/request-context.ts';
import { CONVENTIONS, type JsonSchema, type OpenApiDocument, type Operation } from './openapi.ts';

/** A line of a table. Its type is in pieces, as those that name a schema are links. */
interface Field {
  name: string;
  type: (string | { schema: string })[];
  isOptional: boolean;
  note?: string;
}

function typeOf(schema: JsonSchema): Field['type'] {
  const { $ref, anyOf, allOf, items, additionalProperties: values, type, minimum, maximum } = schema;
  if ($ref) return [{ schema: $ref.split('/').at(-1)! }];
  const choices = anyOf ?? allOf;
  if (choices) return choices.flatMap((each) => [' | ', ...typeOf(each)]).slice(1);
  if (schema.enum) return [schema.enum.join(' | ')];
  if (items) return [...typeOf(items as JsonSchema), '[]'];
  if (typeof values === 'object') return ['{ …: ', ...typeOf(values), ' }'];
  const range = minimum !== undefined && maximum !== undefined ? ` ${minimum}–${maximum}` : '';
  return [`${schema.format ?? [type].flat().join(' | ')}${range}`];
}

function fieldOf(name: string, schema: JsonSchema, isOptional: boolean): Field {
  const byDefault = schema.default === undefined ? [] : [` = ${JSON.stringify(schema.default)}`];
  return { name, type: [...typeOf(schema), ...byDefault], isOptional, note: schema.description };
}

/** The members of an object that has no name of its own follow it, as `parent.member`. */
function fieldsOf({ properties = {}, required = [] }: JsonSchema, prefix = ''): Field[] {
  return Object.entries(properties as Record<string, JsonSchema>).flatMap(([name, schema]) => [
    fieldOf(prefix + name, schema, !required.includes(name)),
    ...fieldsOf((schema.items as JsonSchema) ?? schema, `${prefix}${name}${schema.items ? '[]' : ''}.`),
  ]);
}

function contentOf(content: Operation['responses'][string]['content']): object {
  const [mediaType, { schema }] = Object.entries(content)[0]!;
  return { mediaType, type: schema.$ref && typeOf(schema), fields: fieldsOf(schema) };
}

function entryOf(path: string, method: string, operation: Operation): Operation & Record<string, unknown> {
  const { parameters, requestBody, responses } = operation;
  const [status, reply] = Object.entries(responses)[0]!;
  return {
    ...operation,
    path,
    method: method.toUpperCase(),
    // Every operation takes `lang`, and the page says so once.
    fields: parameters.flatMap(({ name, schema, required }) =>
      name === 'lang' ? [] : fieldOf(name, schema, !required),
    ),
    request: requestBody && contentOf(requestBody.content),
    reply: { status, ...contentOf(reply.content) },
  };
}

/** The OpenAPI document, for people. */
export function showReference(context: RequestContext, { paths, components }: OpenApiDocument): void {
  const entries = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => entryOf(path, method, operation)),
  );
  context.page('platform/api/reference', {
    title: context.translator.t('reference.title'),
    root: API_ROOT,
    origin: `${context.request.protocol}://${context.request.host}`,
    conventions: CONVENTIONS,
    sections: [...new Set(entries.flatMap(({ tags }) => tags))].map((name) => ({
      name,
      entries: entries.filter(({ tags }) => tags.includes(name)),
    })),
    schemas: Object.entries(components.schemas)
      .map(([name, schema]) => ({ name, fields: fieldsOf(schema) }))
      .sort((a, b) => (a.name < b.name ? -1 : 1)),
  });
}

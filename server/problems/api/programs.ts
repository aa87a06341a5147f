import { z } from 'zod';
import { EXPECTATIONS, SOURCE_LANGUAGES } from '../../../judge/index.ts';
import { jobShape, startedJobJson } from '../../jobs/index.ts';
import { type Endpoint, endpoint, MAX_JSON_GROWTH, noted, pageShape, Refusal } from '../../platform/index.ts';
import { ROLES } from '../authoring/programs/slots.ts';
import type { ProblemServices } from '../wiring.ts';
import { asFields } from './problem-changes.ts';

const PROGRAM = '/admin/problems/:slug/programs/:role';

const keyQuery = z.object({ key: noted('program-key', z.string().default('')) });
const savedShape = z.object({ job: noted('program-job', jobShape.optional()) });

/** A package's program may be edited in its own language, and a new one is JavaScript or TypeScript. */
const programLanguage = z.enum(SOURCE_LANGUAGES);

const detailsShape = z
  .object({
    name: noted('program-name', z.string()),
    minSize: noted('of-generator', z.coerce.number().int()),
    maxSize: noted('of-generator', z.coerce.number().int()),
    verdict: noted('of-solution', z.enum(EXPECTATIONS)),
    signature: noted('of-adapter', z.string()),
  })
  .partial();

const programShape = z
  .object({
    role: z.enum(ROLES),
    key: z.string(),
    language: programLanguage,
    source: z.string(),
    ...detailsShape.shape,
  })
  .meta({ id: 'Program' });

export function programEndpoints({ programEditor, settings }: ProblemServices): Endpoint[] {
  return [
    endpoint({
      id: 'listPrograms',
      method: 'get',
      path: '/admin/problems/:slug/programs',
      access: 'owner',
      reply: pageShape(programShape),
      handle: ({ user, params }) => ({
        items: programEditor.list(user, params.slug).flatMap(({ role, programs }) =>
          programs.map(({ key, source, details }) => ({
            ...details,
            role,
            key,
            language: source.language,
            source: source.text,
          })),
        ),
        next: null,
      }),
    }),
    endpoint({
      id: 'saveProgram',
      method: 'put',
      path: PROGRAM,
      params: z.object({ role: z.enum(ROLES) }),
      access: 'owner',
      query: keyQuery,
      body: z.strictObject({ language: programLanguage, source: z.string(), ...detailsShape.shape }),
      bodyLimitBytes: (settings.sourceLimitKib + 1) * 1024 * MAX_JSON_GROWTH,
      reply: savedShape,
      async handle({ user, params, query, body, context }) {
        const address = { ...params, ...query };
        const form = { ...programEditor.read(user, address), ...asFields(body) };
        const job = await programEditor.save(user, address, form);
        return { job: job && startedJobJson(job, context) };
      },
    }),
    endpoint({
      id: 'deleteProgram',
      method: 'delete',
      path: PROGRAM,
      params: z.object({ role: z.enum(ROLES) }),
      access: 'owner',
      query: keyQuery,
      reply: savedShape,
      async handle({ user, params, query, context }) {
        const address = { ...params, ...query };
        const stamp = programEditor.stamp(user, address);
        if (!stamp) throw new Refusal('not-found', ['api.no-program']);
        const job = await programEditor.remove(user, address, stamp);
        return { job: job && startedJobJson(job, context) };
      },
    }),
  ];
}

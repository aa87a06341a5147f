import { z } from 'zod';
import { type Endpoint, endpoint, noted, Refusal } from '../../platform/index.ts';
import { loadReader } from '../roster/load-reader.ts';
import { receiveRoster } from '../roster/roster-file.ts';
import type { Uses } from '../wiring.ts';

const studentShape = z.object({
  fullName: z.string(),
  username: noted('roster-username', z.string().optional()),
  fault: noted('roster-fault', z.string().optional()),
});

export function classEndpoints({
  classes,
  rosters,
  uploads,
}: Uses<'classes' | 'rosters' | 'uploads'>): Endpoint[] {
  return [
    endpoint({
      id: 'createClass',
      method: 'post',
      path: '/classes',
      access: 'teacher',
      body: z.strictObject({ name: z.string() }),
      status: 201,
      reply: z.object({ id: z.int() }),
      handle: ({ user, body }) => ({ id: classes.create(user, body.name) }),
    }),
    endpoint({
      id: 'previewRoster',
      method: 'post',
      path: '/classes/:id/roster/preview',
      access: 'teacher',
      upload: z.strictObject({}),
      reply: z.object({ students: z.array(studentShape) }),
      async handle({ user, params, context }) {
        const { id, name } = classes.edit(user, params.id);
        const { text } = await receiveRoster(uploads, context, name);
        const { entries } = rosters.plan(user, id, (await loadReader()).readRoster(text));
        if (entries.length === 0) throw new Refusal('invalid', ['roster.empty'], { field: 'files' });
        const students = entries.map(({ fullName, username, fault }) => ({
          fullName,
          username: username || undefined,
          fault: fault && context.translator.say(fault),
        }));
        return { students };
      },
    }),
  ];
}

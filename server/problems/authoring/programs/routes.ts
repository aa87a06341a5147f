import { z } from 'zod';
import { EXPECTATIONS } from '../../../../judge/index.ts';
import {
  asRefusal,
  get,
  post,
  Refusal,
  type RequestContext,
  type Route,
  type User,
} from '../../../platform/index.ts';
import type { Uses } from '../../wiring.ts';
import { editRoutes } from '../edit-routes.ts';
import { authoringPath } from '../problem-layout.ts';
import type { ProgramAddress } from './program-editor.ts';
import { ROLES } from './slots.ts';

const PROGRAMS = '/admin/problems/:slug/programs';

const keyQuery = z.object({ key: z.string().default('') });
const deleteForm = z.object({ seen: z.string() });

function addressOf(context: RequestContext): ProgramAddress {
  const role = ROLES.find((each) => each === context.param('role'));
  if (!role) throw new Refusal('not-found', ['refusal.no-page']);
  return { slug: context.param('slug'), role, ...context.query(keyQuery) };
}

export function programRoutes({
  problemLayout,
  programEditor,
}: Uses<'problemLayout' | 'programEditor'>): Route[] {
  function showList(context: RequestContext<User>, refusal?: Refusal): void {
    const slots = programEditor.list(context.user, context.param('slug'));
    problemLayout.show(context, 'programs', 'problems/authoring/programs', { slots, refusal });
  }

  return [
    get(PROGRAMS, 'owner', (context) => showList(context)),
    ...editRoutes(problemLayout, {
      tab: 'programs',
      subpath: '/:role',
      view: 'problems/authoring/program',
      read: (context) => programEditor.read(context.user, addressOf(context)),
      save: (context, fields) => programEditor.save(context.user, addressOf(context), fields),
      data: (context) => ({
        address: addressOf(context),
        stamp: programEditor.stamp(context.user, addressOf(context)),
        origin: programEditor.origin(context.user, addressOf(context)),

        expectations: EXPECTATIONS,
      }),
    }),
    post(`${PROGRAMS}/:role/delete`, 'owner', async (context) => {
      const [address, { seen }] = [addressOf(context), context.form(deleteForm)];
      try {
        const job = await programEditor.remove(context.user, address, seen);
        if (job) problemLayout.follow(context, job);
        else problemLayout.reportSaved(context, authoringPath(address.slug, 'programs'));
      } catch (error) {
        showList(context, asRefusal(error));
      }
    }),
  ];
}

import { z } from 'zod';
import { EXPECTATIONS, SOURCE_LANGUAGES } from '../../../judge/index.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Visit } from '../../http/visit.ts';
import { Refusal } from '../../refusal.ts';
import { editRoutes } from '../edit-routes.ts';
import { authoringPath, type ProblemDesk } from '../problem-desk.ts';
import type { ProgramAddress, ProgramEditor } from './program-editor.ts';
import { ROLES } from './slots.ts';

const PROGRAMS = '/admin/problems/:slug/programs';

const keyQuery = z.object({ key: z.string().default('') });
const deleteForm = z.object({ seen: z.string() });

function addressOf(visit: Visit): ProgramAddress {
  const role = ROLES.find((each) => each === visit.param('role'));
  if (!role) throw new Refusal('not-found', ['refusal.no-page']);
  return { slug: visit.param('slug'), role, ...visit.query(keyQuery) };
}

export function programRoutes({
  desk,
  programEditor,
}: {
  desk: ProblemDesk;
  programEditor: ProgramEditor;
}): Route[] {
  return [
    get(PROGRAMS, 'owner', (visit) =>
      desk.show(visit, 'programs', 'authoring/programs', {
        slots: programEditor.list(visit.user, visit.param('slug')),
      }),
    ),
    ...editRoutes(desk, {
      tab: 'programs',
      subpath: '/:role',
      view: 'authoring/program',
      read: (visit) => programEditor.read(visit.user, addressOf(visit)),
      save: (visit, fields) => programEditor.save(visit.user, addressOf(visit), fields),
      data: (visit) => ({
        address: addressOf(visit),
        stamp: programEditor.stamp(visit.user, addressOf(visit)),
        origin: programEditor.origin(visit.user, addressOf(visit)),
        sourceLanguages: SOURCE_LANGUAGES,
        expectations: EXPECTATIONS,
      }),
    }),
    post(`${PROGRAMS}/:role/delete`, 'owner', (visit) => {
      const job = programEditor.remove(visit.user, addressOf(visit), visit.form(deleteForm).seen);
      if (job) desk.follow(visit, job);
      else desk.reportSaved(visit, authoringPath(visit.param('slug'), 'programs'));
    }),
  ];
}

import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { User } from '../../accounts/user.ts';
import { get, post, type Route } from '../../http/route.ts';
import type { Uploads } from '../../http/uploads.ts';
import type { Visit } from '../../http/visit.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import { type ClassDesk, classPath, typedField } from '../class-desk.ts';
import { slipsPath } from '../slips/routes.ts';
import type { RosterPlan, RosterService } from './roster-service.ts';

const ROSTER = '/classes/:id/roster';
/** Well over the roster's own limit, so that a long paste is refused on its form and kept. */
const FORM_BYTES = 1024 ** 2;
const FILE_MIB = 1;

const rosterForm = z.object({ roster: typedField, create: z.string().optional() });

interface Dependencies {
  classDesk: ClassDesk;
  rosters: RosterService;
  uploads: Uploads;
}

const loadReader = (): Promise<typeof import('./read-roster.ts')> => import('./read-roster.ts');

export function rosterRoutes({ classDesk, rosters, uploads }: Dependencies): Route[] {
  function show(visit: Visit<User>, roster = '', plan?: RosterPlan, refusal?: Refusal): void {
    const path = classPath(visit.numberParam('id'), 'roster');
    classDesk.show(visit, 'students', 'classes/roster', {
      path,
      plan,
      refusal,
      form: { values: { roster }, refusal },
    });
  }

  async function readUpload(visit: Visit<User>): Promise<string> {
    const upload = await uploads.receive(visit, FILE_MIB, 1);
    try {
      return (await loadReader()).decodeRoster(await readFile(upload.files[0]!.path));
    } finally {
      await upload.remove();
    }
  }

  /** A file's text goes into the form, where a faulty row can be mended without the spreadsheet. */
  async function receive(visit: Visit<User>): Promise<void> {
    const { id } = classDesk.managed(visit);
    const fields = visit.form(rosterForm);
    let text = fields.roster;
    let plan: RosterPlan | undefined;
    try {
      if (visit.request.is('multipart')) text = await readUpload(visit);
      const roster = (await loadReader()).readRoster(text);
      plan = rosters.plan(visit.user, id, roster);
      if (plan.entries.some(({ fault }) => fault)) throw new Refusal('invalid', ['roster.has-faults']);
      if (fields.create === undefined) show(visit, text, plan);
      else visit.redirect(slipsPath(rosters.apply(visit.user, id, roster)));
    } catch (error) {
      show(visit, text, plan, asRefusal(error));
    }
  }

  return [get(ROSTER, 'teacher', (visit) => show(visit)), post(ROSTER, 'teacher', receive, FORM_BYTES)];
}

import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { keptFields } from '../../jobs/index.ts';
import {
  asRefusal,
  get,
  post,
  Refusal,
  type RequestContext,
  type Route,
  type User,
} from '../../platform/index.ts';
import { classPath, typedField } from '../class-layout.ts';
import { classSubject } from '../slips/create-passwords-job.ts';
import { slipsPath } from '../slips/routes.ts';
import type { Uses } from '../wiring.ts';
import type { RosterPlan } from './roster-service.ts';

const ROSTER = '/classes/:id/roster';
/** Well over the roster's own limit, so that a long paste is refused on its form and kept. */
const FORM_BYTES = 1024 ** 2;
const FILE_MIB = 1;

const rosterForm = z.object({ roster: typedField, create: z.string().optional() });

type Dependencies = Uses<'classLayout' | 'rosters' | 'uploads' | 'jobs'>;

const loadReader = (): Promise<typeof import('./read-roster.ts')> => import('./read-roster.ts');

export function rosterRoutes({ classLayout, rosters, uploads, jobs }: Dependencies): Route[] {
  function show(context: RequestContext<User>, roster = '', plan?: RosterPlan, refusal?: Refusal): void {
    const path = classPath(context.numberParam('id'), 'roster');
    classLayout.show(context, 'students', 'classes/roster', {
      path,
      plan,
      refusal,
      form: { values: { roster }, refusal },
    });
  }

  async function readUpload(context: RequestContext<User>): Promise<string> {
    const upload = await uploads.receive(context, FILE_MIB, 1);
    try {
      return (await loadReader()).decodeRoster(await readFile(upload.files[0]!.path));
    } finally {
      await upload.remove();
    }
  }

  /** A file's text goes into the form, where a faulty row can be mended without the spreadsheet. */
  async function receive(context: RequestContext<User>): Promise<void> {
    const { id } = classLayout.managed(context);
    const fields = context.form(rosterForm);
    let text = fields.roster;
    let plan: RosterPlan | undefined;
    try {
      if (context.request.is('multipart')) text = await readUpload(context);
      const roster = (await loadReader()).readRoster(text);
      plan = rosters.plan(context.user, id, roster);
      if (plan.entries.some(({ fault }) => fault)) throw new Refusal('invalid', ['roster.has-faults']);
      if (fields.create === undefined) return show(context, text, plan);
      const job = rosters.start(context.user, id, roster);
      jobs.keepOrigin(job, { path: classPath(id, 'roster'), fields: { roster: text } });
      context.redirect(slipsPath(context, job));
    } catch (error) {
      show(context, text, plan, asRefusal(error));
    }
  }

  return [
    get(ROSTER, 'teacher', (context) =>
      show(context, keptFields(jobs, context, classSubject(context.numberParam('id')))?.roster),
    ),
    post(ROSTER, 'teacher', receive, FORM_BYTES),
  ];
}

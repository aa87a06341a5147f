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
import { classPath } from '../class-layout.ts';
import { classSubject } from '../slips/create-passwords-job.ts';
import { slipsPath } from '../slips/routes.ts';
import type { Uses } from '../wiring.ts';
import { loadReader } from './load-reader.ts';
import { receiveRoster, type RosterFile } from './roster-file.ts';
import { checkPreviewed, correctionsIn, rosterForm, stampOfRoster } from './roster-form.ts';
import type { RosterPlan } from './roster-service.ts';

const ROSTER = '/classes/:id/roster';
/** Well over the roster's own limit, so that a long paste is refused on its form and kept. */
const FORM_BYTES = 1024 ** 2;

type Dependencies = Uses<'classLayout' | 'rosters' | 'uploads' | 'jobs'>;

export function rosterRoutes({ classLayout, rosters, uploads, jobs }: Dependencies): Route[] {
  function show(context: RequestContext<User>, file: RosterFile, plan?: RosterPlan, refusal?: Refusal): void {
    const path = classPath(context.numberParam('id'), 'roster');
    classLayout.show(context, 'students', 'classes/roster', {
      path,
      file,
      plan: plan && { ...plan, stamp: stampOfRoster(plan) },
      refusal,
      form: { values: { roster: file.text }, refusal },
    });
  }

  /** A file's text goes into the form, where a faulty row can be mended without the spreadsheet. */
  async function receive(context: RequestContext<User>): Promise<void> {
    const { id, name } = classLayout.managed(context);
    const fields = context.form(rosterForm);
    let file: RosterFile = { text: fields.roster };
    let plan: RosterPlan | undefined;
    try {
      if (context.request.is('multipart')) file = await receiveRoster(uploads, context, name);
      const roster = (await loadReader()).readRoster(file.text, correctionsIn(fields));
      plan = rosters.plan(context.user, id, roster);
      if (plan.entries.some(({ fault }) => fault)) throw new Refusal('invalid', ['roster.has-faults']);
      if (fields.create === undefined) return show(context, file, plan);
      checkPreviewed(fields, roster);
      const job = rosters.start(context.user, id, roster);
      jobs.keepOrigin(job, { path: classPath(id, 'roster'), fields: { roster: file.text } });
      context.redirect(slipsPath(context, job));
    } catch (error) {
      show(context, file, plan, asRefusal(error));
    }
  }

  return [
    get(ROSTER, 'teacher', (context) =>
      show(context, {
        text: keptFields(jobs, context, classSubject(context.numberParam('id')))?.roster ?? '',
      }),
    ),
    post(ROSTER, 'teacher', receive, FORM_BYTES),
  ];
}

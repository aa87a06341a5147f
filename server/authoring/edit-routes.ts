import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { withQuery } from '../http/local-path.ts';
import type { PageData } from '../http/pages.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import type { Job } from '../jobs/job.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import { EditClash, type Fields } from './edits.ts';
import { authoringPath, type ProblemDesk, type Tab } from './problem-desk.ts';

/** Three long texts in Cyrillic, each letter of which travels as six bytes. */
const BODY_LIMIT_BYTES = 4 * 1024 ** 2;

export const fieldsForm = z.record(z.string(), z.string());

/** As `views/parts/field.ejs` reads it. */
export interface FormState {
  values: Fields;
  clashes?: Fields;
  refusal?: Refusal;
}

export interface EditPage {
  tab: Tab;
  /** What follows the tab in the route's path. */
  subpath?: string;
  view: string;
  read(visit: Visit<User>): Fields;
  /** A job is what remains to be done. */
  save(visit: Visit<User>, fields: Fields): Job | void | Promise<Job | void>;
  data?(visit: Visit<User>, form: FormState): Partial<PageData>;
}

/** A form that is shown, saved, or shown again with all that was typed. A `redraw` button does only the last. */
export function editRoutes(desk: ProblemDesk, page: EditPage): Route[] {
  const pathOf = (visit: Visit): string =>
    withQuery(visit.request.originalUrl, { lang: undefined, saved: undefined, job: undefined });

  function show(visit: Visit<User>, form: FormState): void {
    desk.show(visit, page.tab, page.view, {
      path: pathOf(visit),
      form,
      refusal: form.refusal,
      ...page.data?.(visit, form),
    });
  }

  async function save(visit: Visit<User>): Promise<void> {
    const { redraw, ...fields } = visit.form(fieldsForm);
    if (redraw !== undefined) return show(visit, { values: fields });
    try {
      const job = await page.save(visit, fields);
      if (job) desk.follow(visit, job, { path: pathOf(visit), fields });
      else desk.reportSaved(visit, authoringPath(visit.param('slug'), page.tab));
    } catch (error) {
      const refusal = asRefusal(error);
      const { values, clashes } = refusal instanceof EditClash ? refusal : { values: fields, clashes: {} };
      show(visit, { values, clashes, refusal });
    }
  }

  const pattern = `/admin/problems/:slug/${page.tab}${page.subpath ?? ''}`;
  return [
    get(pattern, 'owner', (visit) => show(visit, { values: desk.keptFields(visit) ?? page.read(visit) })),
    post(pattern, 'owner', save, BODY_LIMIT_BYTES),
  ];
}

import { slipsOf } from './classes.ts';
import type { Reply, SiteClient } from './site-client.ts';

/** The values of the buttons that apply a job, in the page's order. */
export function choicesOf({ body }: Pick<Reply, 'body'>): string[] {
  return Array.from(body.matchAll(/name="choice" value="(.*?)"/g), ([, value]) => value!);
}

/** Where the button of a page that shows a running job posts to. */
export function cancelPathOf({ body }: Reply): string {
  return /action="(\/jobs\/[^"]*\/cancel)"/.exec(body)![1]!;
}

/** Waits for the slips that a reply leads to, and activates them from their page. */
export async function activatedSlips(teacher: SiteClient, started: Reply) {
  const shown = await slipsOf(teacher, started);
  const reply = await teacher.post(`${started.location}/apply`, { choice: choicesOf(shown)[0] ?? '' });
  return { slips: shown.slips, reply };
}

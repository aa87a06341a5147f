import type { Outcome } from './outcome.ts';
import type { SolutionForm } from './solution-form.ts';
import { onLanguageSwitch } from './typed-text.ts';

const STORAGE_KEY = 'hakam-outcome';

interface Carried {
  path: string;
  /** The form as it was when it was run or submitted. */
  fields: string;
  /** The submission's page. A run has none. */
  link?: string;
}

/** After a change of language, gets the result that was shown again, in the new language. */
export class CarriedOutcome {
  #fields: string | undefined;

  constructor(form: SolutionForm, outcome: Outcome) {
    const carried = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null') as Carried | null;
    sessionStorage.removeItem(STORAGE_KEY);
    if (carried?.path === form.settings.path) void this.#showAgain(form, outcome, carried);
    onLanguageSwitch(() => {
      if (this.#fields === undefined) return;
      const link = document.querySelector<HTMLAnchorElement>('#outcome [data-submission-link]')?.pathname;
      const next: Carried = { path: form.settings.path, fields: this.#fields, link };
      sessionStorage.setItem(STORAGE_KEY, JSON.stringify(next));
    });
  }

  /** Call it with the fields behind each result that is shown. */
  note(fields: URLSearchParams): void {
    this.#fields = fields.toString();
  }

  async #showAgain(form: SolutionForm, outcome: Outcome, { path, fields, link }: Carried): Promise<void> {
    this.#fields = fields;
    const sent = new URLSearchParams(fields);
    const reply = await form.request<{ html?: string }>(
      link ? `${link}/verdict` : `${path}/run`,
      link ? {} : { method: 'POST', body: sent },
    );
    // A result that came meanwhile is newer.
    if ('html' in reply && reply.html && this.#fields === fields)
      outcome.show(reply.html, sent.get('source') ?? '');
  }
}

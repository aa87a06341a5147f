import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { ClassService } from './class-service.ts';
import type { SchoolClass } from './class-store.ts';
import type { Student } from './member-store.ts';

type Tab = 'assignments' | 'students' | 'gradebook' | 'settings';

export const typedField = z.string().default('');

export function classPath(id: number, subpath = ''): string {
  return `/classes/${id}${subpath && `/${subpath}`}`;
}

/** In the alphabetical order of the reader's language. */
export function byName<Item extends Pick<Student, 'fullName'>>({ translator }: Visit, items: Item[]): Item[] {
  return items.toSorted((a, b) => translator.compare(a.fullName, b.fullName));
}

/** What a page's forms show: what is stored, and over it what was typed into one that was refused. */
export function formState({ request }: Visit, stored: object, refusal?: Refusal): object {
  const typed: unknown = refusal && request.body;
  return {
    refusal,
    form: { refusal, values: Object.assign({}, stored, typed) },
    isSaved: 'saved' in request.query,
  };
}

/** A teacher's form. `change` gives the page to go to, and `show` draws the form again if that is refused. */
export function formRoute(
  path: string,
  change: (visit: Visit<User>) => string,
  show: (visit: Visit<User>, refusal: Refusal) => void,
  { access = 'teacher', bodyLimitBytes }: { access?: 'teacher' | 'user'; bodyLimitBytes?: number } = {},
): Route {
  function handle(visit: Visit<User>): void {
    try {
      visit.redirect(change(visit));
    } catch (error) {
      show(visit, asRefusal(error));
    }
  }
  return post(path, access, handle, bodyLimitBytes);
}

/** The frame of the teacher's pages of the class that a path names. */
export class ClassDesk {
  readonly #classes: ClassService;

  constructor(classes: ClassService) {
    this.#classes = classes;
  }

  managed(visit: Visit<User>): SchoolClass {
    return this.#classes.manage(visit.user, visit.numberParam('id'));
  }

  show(visit: Visit<User>, tab: Tab, view: string, data: object): void {
    const schoolClass = this.managed(visit);
    const base = classPath(schoolClass.id);
    visit.page('classes/class-frame', {
      title: `${visit.translator.t(`class.${tab}`)} · ${schoolClass.name}`,
      schoolClass,
      base,
      tab,
      view,
      ...data,
    });
  }
}

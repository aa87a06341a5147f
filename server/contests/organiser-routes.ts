import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { fieldsForm } from '../authoring/edit-routes.ts';
import type { Fields } from '../authoring/edits.ts';
import type { ProblemStore } from '../catalog/problem-store.ts';
import { mayManage } from '../catalog/visibility.ts';
import type { ClassAccess } from '../classes/class-access.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { SiteSettings } from '../settings.ts';
import type { ContestEditor } from './contest-editor.ts';
import { fromFields, inFormTerms, LETTERS, toFields } from './contest-form.ts';
import type { ContestPages } from './contest-pages.ts';
import type { ContestService } from './contest-service.ts';
import { contestPath, isFrozen } from './contest.ts';
import type { JuryService } from './jury-service.ts';

const CONTEST = '/contests/:slug';
/** Three descriptions in Cyrillic, each letter of which travels as six bytes. */
const BODY_LIMIT_BYTES = 2 * 1024 ** 2;

const rulingForm = z.object({ username: z.string().trim().default('') });
const revealForm = z.object({ extent: z.enum(['step', 'all']).default('step') });
const savedQuery = z.object({ saved: z.string().optional().catch(undefined) });

interface Dependencies {
  contests: ContestService;
  contestEditor: ContestEditor;
  contestPages: ContestPages;
  jury: JuryService;
  problems: ProblemStore;
  classAccess: ClassAccess;
  settings: SiteSettings;
}

export function organiserRoutes(use: Dependencies): Route[] {
  const { contests, contestEditor, contestPages, jury, problems, classAccess, settings } = use;
  const pathOf = (visit: Visit, page: string): string =>
    `${contestPath({ slug: visit.param('slug') })}/${page}`;

  function formData(visit: Visit<User>, values: Fields, refusal?: Refusal): object {
    return {
      form: { values, refusal },
      refusal,
      letters: LETTERS,
      classes: classAccess.classesOf(visit.user),
      choosable: problems.listUsableBy(visit.user),
      timeZones: Intl.supportedValuesOf('timeZone'),
    };
  }

  function showNew(visit: Visit<User>, values: Fields, refusal?: Refusal): void {
    const title = visit.translator.t('contest.new');
    visit.page('contests/new', { title, section: 'contests', ...formData(visit, values, refusal) });
  }

  function showEdit(visit: Visit<User>, values?: Fields, refusal?: Refusal): void {
    const contest = contests.manage(visit.user, visit.param('slug'));
    contestPages.show(visit, contests.open(visit.user, contest.slug), 'manage', 'contests/form', {
      path: pathOf(visit, 'edit'),
      ...formData(visit, values ?? toFields(contestEditor.draftOf(contest)), refusal),
    });
  }

  function showDesk(visit: Visit<User>, values: Fields = {}, refusal?: Refusal): void {
    const disqualified = jury.listDisqualified(visit.user, visit.param('slug'));
    const seat = contests.open(visit.user, visit.param('slug'));
    contestPages.show(visit, seat, 'manage', 'contests/manage', {
      disqualified,
      isSaved: visit.query(savedQuery).saved !== undefined,
      isFrozen: isFrozen(seat.contest, seat.now),
      problems: contests
        .problemsOf(seat)
        .map((problem) => ({ ...problem, isOwn: mayManage(problem, visit.user) })),
      form: { values, refusal },
      refusal,
    });
  }

  /** `act` returns where to go next. A refused form is shown again with all that was typed. */
  function acting(
    path: string,
    showAgain: typeof showNew,
    act: (visit: Visit<User>, fields: Fields) => string,
  ): Route {
    function receive(visit: Visit<User>): void {
      const fields = visit.form(fieldsForm);
      try {
        visit.redirect(act(visit, fields));
      } catch (error) {
        showAgain(visit, fields, inFormTerms(asRefusal(error), fields, visit.translator.language));
      }
    }
    return post(path, path.startsWith(CONTEST) ? 'organiser' : 'teacher', receive, BODY_LIMIT_BYTES);
  }

  return [
    get('/new-contest', 'teacher', (visit) => showNew(visit, { timeZone: settings.timeZone })),
    acting('/new-contest', showNew, ({ user }, fields) => {
      const slug = fields.slug?.trim() ?? '';
      contestEditor.create(user, slug, fromFields(fields));
      return `${contestPath({ slug })}/manage`;
    }),
    get(`${CONTEST}/manage`, 'organiser', (visit) => showDesk(visit)),
    get(`${CONTEST}/edit`, 'organiser', (visit) => showEdit(visit)),
    acting(`${CONTEST}/edit`, showEdit, (visit, fields) => {
      const stored = contests.manage(visit.user, visit.param('slug'));
      contestEditor.update(visit.user, stored.slug, fromFields(fields, stored));
      return pathOf(visit, 'manage?saved=1');
    }),
    acting(`${CONTEST}/delete`, showDesk, (visit) => {
      contestEditor.remove(visit.user, visit.param('slug'));
      return '/contests';
    }),
    ...['disqualify', 'reinstate'].map((ruling) =>
      acting(`${CONTEST}/${ruling}`, showDesk, (visit) => {
        jury.setDisqualified(
          visit.user,
          visit.param('slug'),
          visit.form(rulingForm).username,
          ruling === 'disqualify',
        );
        return pathOf(visit, 'manage?saved=1');
      }),
    ),
    acting(`${CONTEST}/reveal`, showDesk, (visit) => {
      const { extent } = visit.form(revealForm);
      jury.reveal(visit.user, visit.param('slug'), extent);
      return pathOf(visit, extent === 'step' ? 'projector' : 'standings');
    }),
  ];
}

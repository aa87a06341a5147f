import { readFileSync } from 'node:fs';
import ejs, { type TemplateFunction } from 'ejs';
import {
  inLanguage,
  packagePath,
  LANGUAGES,
  parseDialogue,
  SOURCE_LANGUAGES,
  type SourceLanguage,
  type ProblemFault,
  type Reason,
  type Translations,
} from '../../../judge/index.ts';
import {
  chooseTranslation,
  describeFault,
  describeReason,
  subtaskTitles,
  LOCALES,
  type Translator,
} from '../i18n/index.ts';
import { diffOutput } from '../markup/diff.ts';
import { highlight } from '../markup/highlight.ts';
import { markWhitespace } from '../markup/whitespace.ts';
import type { Refusal } from '../refusal.ts';
import type { SiteOptions } from '../site-options.ts';
import type { User } from '../user.ts';
import type { Assets } from './assets.ts';
import { loginPath, withQuery } from './local-path.ts';
import type { RouteGuard } from './route.ts';

/** What the layout reads. A page's own template reads the rest. */
export interface PageData {
  title: string;
  /** Where this page can be fetched, when it answers a POST to another path. */
  path?: string;
  /** The item of the main menu to mark. */
  section?: 'problems' | 'contests' | 'classes' | 'submissions' | 'help' | 'admin';
  refusal?: Refusal;
  /** Where to ask for the page's changing part, until judging ends. */
  livePath?: string;
  /** Set on a page with formulas. */
  mathCss?: string;
  /** The query for the header's links to log in and register, when it should not lead back here. */
  accountQuery?: string;
  /** Where those two send the solution form instead, so that a guest's code is kept. */
  holdPath?: string;
  /** A built script that this page needs besides the site's own. */
  script?: string;
  /** Whether it takes more of a wide screen than a page of text does. */
  isWide?: boolean;
  /** Whether it fills the screen, with no header. */
  isProjected?: boolean;
  /** How often a browser without JavaScript loads it again. */
  refreshSeconds?: number;
  [name: string]: unknown;
}

export interface Reader {
  siteOptions: SiteOptions;
  user: User | undefined;
  translator: Translator;
}

/** Renders the templates under `views/`. */
export class Pages {
  readonly #templates = new Map<string, TemplateFunction>();

  constructor(
    private readonly assets: Assets,
    private readonly guard: RouteGuard,
  ) {}

  page(view: string, reader: Reader, data: PageData): string {
    const body = this.part(view, reader, { refusal: undefined, livePath: undefined, ...data });
    return this.part('platform/layout', reader, { page: data, body });
  }

  part(view: string, { user, translator, siteOptions }: Reader, data: object): string {
    const helpers = {
      ...translator,
      user: user && { username: user.username },
      mayOnSite: this.guard.sitePermissions(user),
      siteOptions,
      locales: LOCALES,
      sourceLanguages: SOURCE_LANGUAGES,
      languageName: (language: SourceLanguage) => LANGUAGES[language].name,
      highlight,
      diffOutput,
      markWhitespace,
      parseDialogue,
      withQuery,
      loginPath,
      problemName: ({ names, slug }: { names: Translations; slug: string }) =>
        chooseTranslation(names, translator.locale)?.text ?? slug,
      translated: (texts: Translations) => chooseTranslation(texts, translator.locale)?.text ?? '',
      ownWords: (message: string) => inLanguage(message, translator.locale),
      subtaskTitles: (groups: { name: string }[]) => subtaskTitles(groups, translator),
      asset: (name: string) => this.assets.url(name),
      describeFault: (fault: ProblemFault) => describeFault(fault, translator.locale),
      describeReason: (reason: Reason) => describeReason(reason, translator),
      // Unlike EJS's own `include`, a partial sees only what it is given, and never touches the disk again.
      partial: (name: string, given: object = {}): string => this.#template(name)({ ...helpers, ...given }),
    };
    return helpers.partial(view, data);
  }

  #template(view: string): TemplateFunction {
    let template = this.#templates.get(view);
    if (!template) {
      // Line numbers in errors would cost a slow assignment for every tag, in every row of a long list.
      const filename = packagePath('views', `${view}.ejs`);
      template = ejs.compile(readFileSync(filename, 'utf8'), { filename, compileDebug: false });
      this.#templates.set(view, template);
    }
    return template;
  }
}

import {
  featuresOf,
  type JudgingRules,
  type LanguageRules,
  LANGUAGES,
  type LanguageStatus,
  SOURCE_LANGUAGES,
  type SourceLanguage,
} from '../../../judge/index.ts';
import { currentContests } from '../../access/index.ts';
import { type Phrase, Refusal, type User } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';
import type { Occasion } from './language-rule-store.ts';
import type { Problem } from './problem.ts';

/** The languages that a solver may choose from, and the problem's rules with their time factors. */
export interface Offer {
  languages: SourceLanguage[];
  rules: JudgingRules;
}

const allows = ({ languages }: LanguageRules, language: SourceLanguage): boolean =>
  languages?.includes(language) ?? true;

/** Which languages the site has, and which of them a solution may be in. */
export class LanguageService {
  #statuses: LanguageStatus[] | undefined;

  constructor(
    private readonly use: Uses<'judge' | 'workerLanguages' | 'languageRules' | 'facts' | 'testSets'>,
  ) {}

  get isChecked(): boolean {
    return this.#statuses !== undefined;
  }

  /** Of this machine. Only the first call waits for the self-tests, so a site that nobody opens never runs them. */
  async check(): Promise<LanguageStatus[]> {
    if (this.#statuses?.every(({ obstacle }) => !obstacle)) return this.#statuses;
    const checking = Promise.all(
      SOURCE_LANGUAGES.map((language) => this.use.judge.checkLanguage(language)),
    ).then(
      (statuses) => (this.#statuses = statuses),
      () => [],
    );
    return this.#statuses ?? checking;
  }

  /** Here or on a worker, as of the last `check`. */
  installed(): SourceLanguage[] {
    const elsewhere = this.use.workerLanguages();
    const worksHere = (language: SourceLanguage): boolean =>
      this.#statuses?.some((status) => status.language === language && !status.obstacle) ?? false;
    return SOURCE_LANGUAGES.filter(
      (language) => featuresOf({ language }).node || worksHere(language) || elsewhere.includes(language),
    );
  }

  /** `contestSlug` is the contest that the solver came from, if they are in several. */
  offer(viewer: User | undefined, problem: Problem, contestSlug?: string, now = Date.now()): Offer {
    const { facts, testSets, languageRules } = this.use;
    const { rules } = testSets.get(problem.testSetId);
    const [contest] = viewer ? currentContests(viewer, facts.problem(viewer, problem, now), contestSlug) : [];
    const others = viewer
      ? languageRules.find({
          userId: viewer.id,
          problemId: problem.id,
          createdAt: now,
          contestId: contest?.id,
        })
      : [];
    const isAllowed = (language: SourceLanguage): boolean =>
      allows(rules, language) && (others.length === 0 || others.some((each) => allows(each, language)));
    return { languages: this.installed().filter(isAllowed), rules: withFactors(rules, others) };
  }

  /** The rules that a stored submission is judged by. */
  rulesFor(rules: JudgingRules, submission: Occasion): JudgingRules {
    return withFactors(rules, this.use.languageRules.find(submission));
  }

  /** The one that a new solution starts in. */
  preferred(viewer: User | undefined, { languages }: Offer): SourceLanguage {
    const last = viewer && this.use.languageRules.lastUsedBy(viewer.id);
    return languages.find((language) => language === last) ?? languages[0] ?? SOURCE_LANGUAGES[0];
  }
}

/** A contest's or an assignment's factor replaces the problem's. Of several assignments', the largest holds. */
function withFactors(rules: JudgingRules, others: LanguageRules[]): JudgingRules {
  const factors = others
    .flatMap(({ timeFactors = {} }) => Object.entries(timeFactors))
    .sort(([, a], [, b]) => a - b);
  return factors.length > 0
    ? { ...rules, timeFactors: { ...rules.timeFactors, ...Object.fromEntries(factors) } }
    : rules;
}

export function checkOffered({ languages }: Offer, language: SourceLanguage): void {
  if (languages.includes(language)) return;
  const list = languages.map((each) => LANGUAGES[each].name).join(', ');
  const phrase: Phrase = list
    ? ['submit.language-not-offered', { name: LANGUAGES[language].name, list }]
    : ['submit.no-language'];
  throw new Refusal('invalid', phrase, { field: 'language' });
}

import { readFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import {
  isNative,
  type Judge,
  packagePath,
  ProblemError,
  type Reason,
  type Source,
  type TestCase,
  type ToolSource,
} from '../../../../judge/index.ts';
import type { User } from '../../../platform/user.ts';
import type { Action } from '../../../accounts/admin/action-log.ts';
import type { ProblemStore } from '../../catalog/problem-store.ts';
import type { Problem } from '../../catalog/problem.ts';
import type { TestSetStore } from '../../catalog/test-set-store.ts';
import type { Job } from '../../../jobs/job.ts';
import type { Jobs } from '../../../jobs/jobs.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { SiteSettings } from '../../../platform/settings.ts';
import { checkSource } from '../../catalog/source-text.ts';
import { type Fields, mergeEdit, stampOf, withStamps } from '../../../platform/forms/edits.ts';
import type { ProblemEditor } from '../problem-editor.ts';
import { type Origin, originOf, rewritten } from './packaged.ts';
import { recheck, RECHECKED_ROLES } from './recheck.ts';
import { type Kit, type Program, type Role, ROLES, SLOTS } from './slots.ts';

export interface ProgramAddress {
  slug: string;
  role: Role;
  key: string;
}

export class CompileRefusal extends Refusal {
  readonly reason: Reason;

  constructor(reason: Reason) {
    super('invalid', ['program.does-not-compile'], { field: 'source' });
    this.reason = reason;
  }
}

/** The templates are the parts of one small problem, the sum of two numbers. */
function templateOf(role: Role): Source {
  return {
    language: 'javascript',
    text: readFileSync(packagePath('views/problems/authoring/templates', `${role}.js`), 'utf8'),
  };
}

function findProgram(kit: Kit, { role, key }: ProgramAddress): Program | undefined {
  return SLOTS[role].list(kit).find((program) => program.key === key);
}

function fieldsOf(kit: Kit, address: ProgramAddress): Fields {
  const { role } = address;
  const { source, details } = findProgram(kit, address) ?? {
    source: templateOf(role),
    details: SLOTS[role].blank(kit),
  };
  return { source: source.text, language: source.language, ...details };
}

interface Dependencies {
  problems: ProblemStore;
  testSets: TestSetStore;
  problemEditor: ProblemEditor;
  jobs: Jobs;
  judge: Judge;
  settings: SiteSettings;
}

export class ProgramEditor {
  readonly #use: Dependencies;

  constructor(dependencies: Dependencies) {
    this.#use = dependencies;
  }

  list(actor: User, slug: string): { role: Role; programs: Program[]; mayAdd: boolean }[] {
    const kit = this.#kit(this.#use.problemEditor.open(actor, slug));
    return ROLES.map((role) => ({
      role,
      programs: SLOTS[role].list(kit),
      mayAdd: SLOTS[role].blank(kit) !== undefined,
    }));
  }

  /** What `remove` needs. There is none for a program that is not saved yet. */
  stamp(actor: User, address: ProgramAddress): string | undefined {
    const program = findProgram(this.#kit(this.#use.problemEditor.open(actor, address.slug)), address);
    return program && stampOf(program);
  }

  origin(actor: User, address: ProgramAddress): Origin {
    const kit = this.#kit(this.#use.problemEditor.open(actor, address.slug));
    return originOf(findProgram(kit, address)?.source, kit.rules.comparison);
  }

  read(actor: User, address: ProgramAddress): Fields {
    return withStamps(fieldsOf(this.#kit(this.#use.problemEditor.open(actor, address.slug)), address));
  }

  /** A program that bears on the tests is first tried on them, in the job that this returns. */
  async save(actor: User, address: ProgramAddress, form: Fields): Promise<Job | undefined> {
    const { problemEditor } = this.#use;
    const { slug, role } = address;
    const { source } = this.#edit(problemEditor.open(actor, slug), address, form);
    // Starter code may be unfinished on purpose.
    if (role !== 'starter') await this.#compile(actor, source);

    const next = (problem: Problem): Kit => this.#edit(problem, address, form).kit;
    return this.#tryThenStore(
      actor,
      address,
      'program-saved',
      next,
      RECHECKED_ROLES.includes(role) ? role : undefined,
    );
  }

  /** Tests of an interactive problem have no answers, so without the interactor the reference solver makes them. */
  remove(actor: User, address: ProgramAddress, seenStamp: string): Job | undefined {
    const isInteractor = address.role === 'interactor';
    const next = (problem: Problem): Kit => {
      const kit = this.#kit(problem);
      const program = findProgram(kit, address);
      if (!program) return kit;
      if (stampOf(program) !== seenStamp) throw new Refusal('conflict', ['program.clash']);
      if (isInteractor && problem.isPublic && !kit.tools.reference)
        throw new Refusal('conflict', ['program.needs-answers']);
      return { ...kit, ...SLOTS[address.role].put(kit, address.key) };
    };
    return this.#tryThenStore(
      actor,
      address,
      'program-deleted',
      next,
      isInteractor ? 'reference' : undefined,
    );
  }

  async #compile(actor: User, source: ToolSource): Promise<void> {
    const reason = await this.#use.judge
      .checkSyntax(source, { owner: `user:${actor.id}` })
      .catch((error: unknown) => {
        if (!(error instanceof ProblemError)) throw error;
        throw new Refusal('invalid', ['program.needs-install', { tools: error.fault.detail }], {
          field: 'language',
        });
      });
    if (reason) throw new CompileRefusal(reason);
  }

  #tryThenStore(
    actor: User,
    address: ProgramAddress,
    action: Action,
    next: (problem: Problem) => Kit,
    triedRole?: Role,
  ): Job | undefined {
    const { problemEditor, testSets, jobs, judge } = this.#use;
    const problem = problemEditor.open(actor, address.slug);
    const tests = testSets.tests(problem.testSetId);
    if (!triedRole || tests.length === 0) {
      this.#store(actor, address, action, next);
      return undefined;
    }
    const kit = next(problem);
    const nextIfUnchanged = (current: Problem): Kit => {
      if (current.testSetId !== problem.testSetId) throw new Refusal('conflict', ['job.stale']);
      return next(current);
    };
    return jobs.start(actor, problem.id, 'program', async (enter) => {
      const {
        tests: revised,
        changed,
        failed,
      } = await recheck(judge, triedRole, kit, tests, enter('checking'));
      return {
        findings: { changed, failed },
        apply: (applier) => this.#store(applier, address, action, nextIfUnchanged, revised),
        isAutomatic: changed.length + failed.length === 0,
      };
    });
  }

  #kit({ id, testSetId }: Problem): Kit {
    const { problems, testSets } = this.#use;
    const { rules, tools } = testSets.get(testSetId);
    return { rules, tools, ...problems.materials(id), starters: problems.texts(id, 'starter') };
  }

  /** Stores nothing. */
  #edit(problem: Problem, address: ProgramAddress, form: Fields): { source: ToolSource; kit: Kit } {
    const before = this.#kit(problem);
    const stored = findProgram(before, address)?.source;
    const details = stored ? mergeEdit(fieldsOf(before, address), form) : form;
    const staysNative = stored && isNative(stored) && details.language === stored.language;
    const typed = {
      source: details.source ?? '',
      language: staysNative ? 'javascript' : (details.language ?? ''),
    };
    const { language, text } = checkSource(typed, this.#use.settings.sourceLimitKib);
    const source = staysNative ? { ...stored, text } : rewritten(stored, { language, text });
    const kit = { ...before, ...SLOTS[address.role].put(before, address.key, { source, details }) };
    const { comparison, functionForm, notation } = kit.rules;
    if (comparison.mode === 'interactor' && (functionForm || notation))
      throw new Refusal('conflict', ['program.plain-dialogue']);
    return { source, kit };
  }

  #store(
    actor: User,
    { slug, role, key }: ProgramAddress,
    action: Action,
    next: (problem: Problem) => Kit,
    tests?: TestCase[],
  ): void {
    const { problems, problemEditor } = this.#use;
    problemEditor.change(actor, slug, [action, `${role} ${key}`.trim()], (problem) => {
      const [before, kit] = [this.#kit(problem), next(problem)];
      problems.setMaterials(problem.id, kit);
      problems.setTexts(problem.id, 'starter', kit.starters);
      const isRevised = problemEditor.revise(actor, problem, () => ({
        rules: kit.rules,
        tools: kit.tools,
        ...(tests && { tests }),
      }));
      return isRevised || !isDeepStrictEqual(kit, before);
    });
  }
}

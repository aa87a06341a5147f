import { readFileSync } from 'node:fs';
import { z } from 'zod';
import {
  featuresOf,
  packagePath,
  ProblemError,
  type Reason,
  type Source,
  type TestCase,
  type ToolSource,
} from '../../../../judge/index.ts';
import type { Job, JobKind, JobRun } from '../../../jobs/index.ts';
import {
  type Fields,
  mergeEdit,
  type Phrase,
  Refusal,
  stampOf,
  type User,
  withStamps,
} from '../../../platform/index.ts';
import { type Problem, problemSubject } from '../../catalog/problem.ts';
import { checkSource } from '../../catalog/source-text.ts';
import type { Uses } from '../../wiring.ts';
import type { Edit } from '../problem-editor.ts';
import { errorsShape } from '../publishing-checks.ts';
import { type Origin, originOf, rewritten } from './packaged.ts';
import { recheck, RECHECKED_ROLES, recheckShape } from './recheck.ts';
import { type Kit, type Program, type Role, ROLES, SLOTS } from './slots.ts';

export interface ProgramAddress {
  slug: string;
  role: Role;
  key: string;
}

const changeShape = z.object({
  address: z.object({ slug: z.string(), role: z.enum(ROLES), key: z.string() }),
  /** The version that the program is tried on. */
  testSetId: z.int(),
  /** The form as a query string, or else the stamp of the program to delete. */
  edit: z.union([z.object({ form: z.string() }), z.object({ deleted: z.string() })]),
});
type Change = z.output<typeof changeShape>;

const resultShape = recheckShape.extend({ errors: errorsShape });
type Result = z.output<typeof resultShape>;

function applyLabelOf({ changed }: Result): Phrase {
  return changed.length > 0 ? ['recheck.replace', { count: changed.length }] : ['recheck.save-anyway'];
}

/** Tests of an interactive problem have no answers, so without the interactor the reference solver makes them. */
function triedRoleOf({ address: { role }, edit }: Change): Role | undefined {
  if ('deleted' in edit) return role === 'interactor' ? 'reference' : undefined;
  return RECHECKED_ROLES.includes(role) ? role : undefined;
}

export class CompileRefusal extends Refusal {
  constructor(readonly reason: Reason) {
    super('invalid', ['program.does-not-compile'], { field: 'source' });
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

type Dependencies = Uses<
  'problems' | 'problemUses' | 'testSets' | 'problemEditor' | 'jobs' | 'judge' | 'settings'
>;

export class ProgramEditor {
  readonly #kind: JobKind<Change, Result>;

  constructor(private readonly use: Dependencies) {
    const { jobs, problemEditor } = use;
    this.#kind = jobs.define({
      kind: 'program',
      input: changeShape,
      result: resultShape,
      authorize: (actor, { address }) => problemEditor.open(actor, address.slug),
      run: (change, run) => this.#run(change, run),
      next({ changed, failed, errors = [] }) {
        if (errors.length > 0) return 'done';
        return changed.length + failed.length === 0 ? 'apply' : 'review';
      },
      apply: (actor, { input, result }) =>
        problemEditor.applyTried(actor, input.address.slug, this.#asEdit(input, result.tests), result.errors),
      show: (_, { result }) => ({
        ...result,
        errors: result.errors ?? [],
        choices: [{ label: applyLabelOf(result) }],
      }),
    });
  }

  list(actor: User, slug: string): { role: Role; programs: Program[]; mayAdd: boolean }[] {
    const kit = this.#kit(this.use.problemEditor.open(actor, slug));
    return ROLES.map((role) => ({
      role,
      programs: SLOTS[role].list(kit),
      mayAdd: SLOTS[role].blank(kit) !== undefined,
    }));
  }

  /** What `remove` needs. There is none for a program that is not saved yet. */
  stamp(actor: User, address: ProgramAddress): string | undefined {
    const program = findProgram(this.#kit(this.use.problemEditor.open(actor, address.slug)), address);
    return program && stampOf(program);
  }

  origin(actor: User, address: ProgramAddress): Origin {
    const kit = this.#kit(this.use.problemEditor.open(actor, address.slug));
    return originOf(findProgram(kit, address)?.source, kit.rules.comparison);
  }

  read(actor: User, address: ProgramAddress): Fields {
    return withStamps(fieldsOf(this.#kit(this.use.problemEditor.open(actor, address.slug)), address));
  }

  /** A program that bears on the tests is first tried on them, in the job that this returns. */
  async save(actor: User, address: ProgramAddress, form: Fields): Promise<Job | undefined> {
    const { problemEditor } = this.use;
    const { slug, role } = address;
    const { source } = this.#edit(problemEditor.open(actor, slug), address, form);
    // Starter code may be unfinished on purpose.
    if (role !== 'starter') await this.#compile(actor, source, role);
    return this.#tryThenStore(actor, address, { form: new URLSearchParams(form).toString() });
  }

  remove(actor: User, address: ProgramAddress, seenStamp: string): Promise<Job | undefined> {
    return this.#tryThenStore(actor, address, { deleted: seenStamp });
  }

  async #compile(actor: User, source: ToolSource, role: Role): Promise<void> {
    const reason = await this.use.judge
      .checkSyntax(source, {
        owner: `user:${actor.id}`,
        mayBeFunction: role === 'reference' || role === 'solution',
      })
      .catch((error: unknown) => {
        if (!(error instanceof ProblemError)) throw error;
        throw new Refusal('invalid', ['program.needs-install', { tools: error.fault.detail }], {
          field: 'language',
        });
      });
    if (reason) throw new CompileRefusal(reason);
  }

  async #tryThenStore(actor: User, address: ProgramAddress, edit: Change['edit']): Promise<Job | undefined> {
    const { problemEditor, testSets, jobs } = this.use;
    const problem = problemEditor.open(actor, address.slug);
    const change = { address, edit, testSetId: problem.testSetId };
    if (!triedRoleOf(change) || testSets.get(problem.testSetId).testCount === 0) {
      await problemEditor.change(actor, address.slug, this.#asEdit(change));
      return undefined;
    }
    // A change that cannot be made is refused on its form.
    this.#changed(problem, change);
    return jobs.start(this.#kind, actor, problemSubject(problem), change);
  }

  async #run(change: Change, { owner, enter }: JobRun): Promise<Result> {
    const { problemEditor, testSets, judge } = this.use;
    const { slug } = change.address;
    const kit = this.#changed(problemEditor.open(owner, slug), change);
    const found = await recheck(
      judge,
      triedRoleOf(change)!,
      kit,
      testSets.tests(change.testSetId),
      enter('checking'),
    );
    const errors = await problemEditor.errorsOf(
      owner,
      slug,
      this.#asEdit(change, found.tests),
      enter('checking'),
    );
    return { ...found, errors };
  }

  /** Stores nothing. */
  #changed(problem: Problem, { address, edit, testSetId }: Change): Kit {
    if (problem.testSetId !== testSetId) throw new Refusal('conflict', ['job.stale']);
    if ('form' in edit)
      return this.#edit(problem, address, Object.fromEntries(new URLSearchParams(edit.form))).kit;
    const kit = this.#kit(problem);
    const program = findProgram(kit, address);
    if (!program) return kit;
    if (stampOf(program) !== edit.deleted) throw new Refusal('conflict', ['program.clash']);
    if (address.role === 'interactor' && !kit.tools.reference && this.use.problemUses.isGuarded(problem))
      throw new Refusal('conflict', ['program.needs-answers']);
    return { ...kit, ...SLOTS[address.role].put(kit, address.key) };
  }

  #kit({ id, testSetId }: Problem): Kit {
    const { problems, testSets } = this.use;
    const { rules, tools } = testSets.get(testSetId);
    return { rules, tools, ...problems.materials(id), starters: problems.texts(id, 'starter') };
  }

  /** Stores nothing. */
  #edit(problem: Problem, address: ProgramAddress, form: Fields): { source: ToolSource; kit: Kit } {
    const before = this.#kit(problem);
    const stored = findProgram(before, address)?.source;
    const details = stored ? mergeEdit(fieldsOf(before, address), form) : form;
    const { language, text } = checkSource(
      { source: details.source ?? '', language: details.language ?? '' },
      this.use.settings.sourceLimitKib,
    );
    if (address.role === 'adapter' && !featuresOf({ language }).node)
      throw new Refusal('invalid', ['program.adapter-language'], { field: 'language' });
    const source =
      stored?.language === language ? { ...stored, text } : rewritten(stored, { language, text });
    const kit = { ...before, ...SLOTS[address.role].put(before, address.key, { source, details }) };
    const { comparison, functionForm, notation } = kit.rules;
    if (comparison.mode === 'interactor' && (functionForm || notation))
      throw new Refusal('conflict', ['program.plain-dialogue']);
    return { source, kit };
  }

  #asEdit(change: Change, newTests?: TestCase[]): Edit {
    const { role, key } = change.address;
    return {
      logged: ['form' in change.edit ? 'program-saved' : 'program-deleted', `${role} ${key}`.trim()],
      apply: ({ tests }, problem) => {
        const { rules, tools, ...programs } = this.#changed(problem, change);
        return { rules, tools, programs, tests: newTests ?? tests };
      },
    };
  }
}

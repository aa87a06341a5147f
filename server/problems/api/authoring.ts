import { z } from 'zod';
import {
  API_ROOT,
  type Endpoint,
  endpoint,
  LOCALES,
  MAX_JSON_GROWTH,
  noted,
  pageBySlug,
  pageQuery,
  pageShape,
  type RequestContext,
  subtaskShape,
  type User,
} from '../../platform/index.ts';
import { MAX_TEXT_LENGTH } from '../authoring/texts/text-editor.ts';
import type { FinderService } from '../catalog/finder-service.ts';
import type { Problem } from '../catalog/problem.ts';
import { tagsOf } from '../catalog/tags.ts';
import type { ProblemServices } from '../wiring.ts';
import { changeProblem, changesShape } from './problem-changes.ts';

const PROBLEM = '/admin/problems/:slug';

/** A package may bring texts in any language. */
const texts = z.record(z.string(), z.string());

const listedShape = z
  .object({
    slug: z.string(),
    names: texts,
    state: z.enum(['draft', 'published', 'hidden', 'archived']),
    isDeleted: z.boolean(),
    version: noted('version', z.int()),
    testCount: z.int(),
  })
  .meta({ id: 'ListedAdminProblem' });

const problemShape = z
  .object({
    ...changesShape.omit({ replacesGrading: true }).required().shape,
    ...changesShape.pick({ absoluteTolerance: true, relativeTolerance: true }).shape,
    ...listedShape.shape,
    statements: texts,
    editorials: texts,
    originalLanguage: z.string(),
    tags: z.array(z.string()),
    authors: z.array(z.string()),
    subtasks: z.array(subtaskShape),
  })
  .meta({ id: 'AdminProblem' });

export function adminProblemEndpoints(services: ProblemServices & { finder: FinderService }): Endpoint[] {
  const { problemLayout, finder, lifecycle, problems, testSets, versions } = services;

  function problemJson(problem: Problem): z.input<typeof problemShape> {
    const { testCount, rules } = testSets.get(problem.testSetId);
    return {
      ...problem,
      ...rules.limits,
      ...rules.comparison,
      version: versions.latest(problem.id),
      testCount,
      statements: problems.texts(problem.id, 'statement'),
      editorials: problems.texts(problem.id, 'editorial'),
      comparison: rules.comparison.mode,
      tags: tagsOf(problem.keywords),
      authors: problem.credit.authors,
      subtasks: rules.groups ?? [],
      languages: rules.languages ?? [],
      timeFactors: rules.timeFactors ?? {},
    };
  }

  /** Takes the problem away from solvers, and answers with the problem as it then is. */
  const withdrawing = (
    id: Endpoint['id'],
    method: Endpoint['method'],
    subpath: string,
    act: (actor: User, slug: string, isConfirmed: boolean) => void,
  ): Endpoint =>
    endpoint({
      id,
      method,
      path: PROBLEM + subpath,
      access: 'owner',
      query: z.object({ force: noted('force', z.enum(['true', 'false']).optional()) }),
      reply: problemShape,
      handle({ user, query, context }) {
        act(user, context.param('slug'), query.force === 'true');
        return current(context);
      },
    });
  const current = (context: RequestContext<User>): z.input<typeof problemShape> =>
    problemJson(problemLayout.problem(context));

  return [
    endpoint({
      id: 'listAllProblems',
      method: 'get',
      path: '/admin/problems',
      access: 'teacher',
      query: pageQuery,
      reply: pageShape(listedShape),
      handle: ({ user, query }) =>
        pageBySlug(query, (afterSlug, count) =>
          finder
            .everyAfter(user, afterSlug, count)
            .map((each) => ({ ...each, ...testSets.get(each.testSetId), version: versions.latest(each.id) })),
        ),
    }),
    endpoint({
      id: 'createProblem',
      method: 'post',
      path: '/admin/problems',
      access: 'teacher',
      body: z.strictObject({
        slug: z.string(),
        name: z.string().trim(),
        originalLanguage: z.enum(LOCALES),
      }),
      status: 201,
      reply: problemShape,
      handle({ user, body: { slug, name, originalLanguage }, context }) {
        lifecycle.create(user, { slug, name, original: originalLanguage });
        context.response.location(`${API_ROOT}/admin/problems/${slug}`);
        return problemJson(problems.find(slug)!);
      },
    }),
    endpoint({
      id: 'getWholeProblem',
      method: 'get',
      path: PROBLEM,
      access: 'owner',
      reply: problemShape,
      handle: ({ context }) => current(context),
    }),
    endpoint({
      id: 'changeProblem',
      method: 'patch',
      path: PROBLEM,
      access: 'owner',
      body: changesShape,
      bodyLimitBytes: (2 * LOCALES.length + 1) * MAX_TEXT_LENGTH * MAX_JSON_GROWTH,
      reply: problemShape,
      async handle({ user, params, body, context }) {
        await changeProblem(services, user, params.slug, body);
        return current(context);
      },
    }),
    withdrawing('hideProblem', 'post', '/hide', (actor, slug, isConfirmed) =>
      lifecycle.withdraw(actor, slug, 'hidden', isConfirmed),
    ),
    withdrawing('archiveProblem', 'post', '/archive', (actor, slug, isConfirmed) =>
      lifecycle.withdraw(actor, slug, 'archived', isConfirmed),
    ),
    withdrawing('deleteProblem', 'delete', '', (actor, slug, isConfirmed) =>
      lifecycle.setDeleted(actor, slug, true, isConfirmed),
    ),
    endpoint({
      id: 'restoreProblem',
      method: 'post',
      path: `${PROBLEM}/restore`,
      access: 'owner',
      reply: problemShape,
      handle({ user, params, context }) {
        lifecycle.setDeleted(user, params.slug, false);
        return current(context);
      },
    }),
  ];
}

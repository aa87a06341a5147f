import { z } from 'zod';
import { startedJobJson, STARTING } from '../../jobs/api/job-json.ts';
import { type Endpoint, endpoint } from '../../platform/api/endpoint.ts';
import { countingField } from '../../platform/http/query-fields.ts';
import { post, type Route } from '../../platform/http/route.ts';
import type { ProblemLayout } from '../../problems/authoring/problem-layout.ts';
import type { Rejudger } from './rejudger.ts';

const REJUDGE = '/admin/problems/:slug/rejudge';

const rejudgeForm = z.object({ submission: countingField });

interface Dependencies {
  problemLayout: ProblemLayout;
  rejudger: Rejudger;
}

export function rejudgeRoute({ problemLayout, rejudger }: Dependencies): Route {
  return post(REJUDGE, 'owner', (context) => {
    const { submission } = context.form(rejudgeForm);
    problemLayout.follow(context, rejudger.start(context.user, context.param('slug'), submission));
  });
}

export function rejudgeEndpoint({ rejudger }: Dependencies): Endpoint {
  return endpoint({
    ...STARTING,
    id: 'rejudge',
    path: REJUDGE,
    body: z.strictObject({ submission: z.int().min(1).optional() }),
    handle: ({ user, params, body, context }) =>
      startedJobJson(rejudger.start(user, params.slug, body.submission), context),
  });
}

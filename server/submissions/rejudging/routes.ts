import { z } from 'zod';
import { startedJobJson, STARTING } from '../../jobs/index.ts';
import { countingField, type Endpoint, endpoint, post, type Route } from '../../platform/index.ts';
import type { Uses } from '../wiring.ts';

const REJUDGE = '/admin/problems/:slug/rejudge';

const rejudgeForm = z.object({ submission: countingField });

type Dependencies = Uses<'problemLayout' | 'rejudger'>;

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

import { z } from 'zod';
import { AGGREGATIONS, listArguments, maxScoreOf, STANDARD_CHECKER_NAMES } from '../../../../judge/index.ts';
import type { Route } from '../../../platform/index.ts';
import { KNOWN_TAGS } from '../../catalog/tags.ts';
import type { Uses } from '../../wiring.ts';
import { editRoutes } from '../edit-routes.ts';
import { modesAfter, tagField } from './settings-editor.ts';
import { rowCountOf } from './subtask-editor.ts';

/** The verification page links here with the limit that it suggests. */
const suggestionQuery = z.object({ timeLimitMs: z.string().optional() });

type Dependencies = Uses<'problemLayout' | 'testSets' | 'settingsEditor' | 'subtaskEditor'>;

export function settingRoutes({
  problemLayout,
  testSets,
  settingsEditor,
  subtaskEditor,
}: Dependencies): Route[] {
  return [
    ...editRoutes(problemLayout, {
      tab: 'settings',
      view: 'problems/authoring/settings',
      read: (context) => ({
        ...settingsEditor.read(context.user, context.param('slug')),
        ...context.query(suggestionQuery),
      }),
      save: (context, fields) => settingsEditor.save(context.user, context.param('slug'), fields),
      data(context) {
        const { comparison, omissions = [] } = testSets.get(problemLayout.problem(context).testSetId).rules;
        return {
          omissions,
          modes: modesAfter(comparison),
          standards: STANDARD_CHECKER_NAMES,
          ownFlags: comparison.mode === 'kattis' ? listArguments({ argsByTest: comparison.argsByTest }) : [],
          tags: KNOWN_TAGS.map((tag) => ({ tag, field: tagField(tag) })),
        };
      },
    }),
    ...editRoutes(problemLayout, {
      tab: 'subtasks',
      view: 'problems/authoring/subtasks',
      read: (context) => subtaskEditor.read(context.user, context.param('slug')),
      save: (context, fields) => subtaskEditor.save(context.user, context.param('slug'), fields),
      data(context, { values }) {
        const groups = subtaskEditor.list(context.user, context.param('slug'));
        return {
          groups,
          maxScore: maxScoreOf({ groups }),
          rowCount: rowCountOf(values),
          aggregations: AGGREGATIONS,
        };
      },
    }),
  ];
}

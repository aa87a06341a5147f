import { z } from 'zod';
import { AGGREGATIONS, listArguments, maxScoreOf, STANDARD_CHECKER_NAMES } from '../../../judge/index.ts';
import { KNOWN_TAGS } from '../../catalog/tags.ts';
import type { TestSetStore } from '../../catalog/test-set-store.ts';
import type { Route } from '../../http/route.ts';
import { editRoutes } from '../edit-routes.ts';
import type { ProblemDesk } from '../problem-desk.ts';
import { modesAfter, type SettingsEditor, tagField } from './settings-editor.ts';
import { rowCountOf, type SubtaskEditor } from './subtask-editor.ts';

/** The verification page links here with the limit that it suggests. */
const suggestionQuery = z.object({ timeLimitMs: z.string().optional() });

interface Dependencies {
  desk: ProblemDesk;
  testSets: TestSetStore;
  settingsEditor: SettingsEditor;
  subtaskEditor: SubtaskEditor;
}

export function settingRoutes({ desk, testSets, settingsEditor, subtaskEditor }: Dependencies): Route[] {
  return [
    ...editRoutes(desk, {
      tab: 'settings',
      view: 'authoring/settings',
      read: (visit) => ({
        ...settingsEditor.read(visit.user, visit.param('slug')),
        ...visit.query(suggestionQuery),
      }),
      save: (visit, fields) => settingsEditor.save(visit.user, visit.param('slug'), fields),
      data(visit) {
        const { comparison, omissions = [] } = testSets.get(desk.problem(visit).testSetId).rules;
        return {
          omissions,
          modes: modesAfter(comparison),
          standards: STANDARD_CHECKER_NAMES,
          ownFlags: comparison.mode === 'kattis' ? listArguments({ argsByTest: comparison.argsByTest }) : [],
          tags: KNOWN_TAGS.map((tag) => ({ tag, field: tagField(tag) })),
        };
      },
    }),
    ...editRoutes(desk, {
      tab: 'subtasks',
      view: 'authoring/subtasks',
      read: (visit) => subtaskEditor.read(visit.user, visit.param('slug')),
      save: (visit, fields) => subtaskEditor.save(visit.user, visit.param('slug'), fields),
      data(visit, { values }) {
        const groups = subtaskEditor.list(visit.user, visit.param('slug'));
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

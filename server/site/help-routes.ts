import { VERDICTS } from '../../judge/index.ts';
import { get, type Route } from '../platform/index.ts';
import { readSamples } from '../problems/index.ts';
import type { Uses } from './wiring.ts';

export function helpRoutes({ settings, languages }: Uses<'settings' | 'languages'>): Route[] {
  const samples = readSamples();
  return [
    get('/help', 'anyone', async (context) => {
      const statuses = await languages.check();
      const installed = languages.installed();
      context.page('site/help/help', {
        title: context.translator.t('nav.help'),
        section: 'help',
        samples: samples.filter(({ language }) => installed.includes(language)),
        statuses: statuses.filter(({ language }) => installed.includes(language)),
        verdicts: VERDICTS,
        nodeVersion: process.versions.node,
        sourceLimitKib: settings.sourceLimitKib,
        timeZone: settings.timeZone,
      });
    }),
    get('/help/teachers', 'anyone', (context) =>
      context.page('site/help/teachers', { title: context.translator.t('guide.title'), section: 'help' }),
    ),
  ];
}

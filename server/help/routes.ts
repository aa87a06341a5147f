import { VERDICTS } from '../../judge/index.ts';
import { get, type Route } from '../http/route.ts';
import type { SiteSettings } from '../settings.ts';
import { readSamples } from './samples.ts';

export function helpRoutes({ settings }: { settings: SiteSettings }): Route[] {
  const samples = readSamples();
  return [
    get('/help', 'anyone', (visit) =>
      visit.page('help/help', {
        title: visit.translator.t('nav.help'),
        section: 'help',
        samples,
        verdicts: VERDICTS,
        nodeVersion: process.versions.node,
        sourceLimitKib: settings.sourceLimitKib,
        timeZone: settings.timeZone,
      }),
    ),
    get('/help/teachers', 'anyone', (visit) =>
      visit.page('help/teachers', { title: visit.translator.t('guide.title'), section: 'help' }),
    ),
  ];
}

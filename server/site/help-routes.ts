import { VERDICTS } from '../../judge/index.ts';
import { get, type Route } from '../platform/http/route.ts';
import type { SiteSettings } from '../platform/settings.ts';
import { readSamples } from '../problems/catalog/sample-programs.ts';

export function helpRoutes({ settings }: { settings: SiteSettings }): Route[] {
  const samples = readSamples();
  return [
    get('/help', 'anyone', (context) =>
      context.page('site/help/help', {
        title: context.translator.t('nav.help'),
        section: 'help',
        samples,
        verdicts: VERDICTS,
        nodeVersion: process.versions.node,
        sourceLimitKib: settings.sourceLimitKib,
        timeZone: settings.timeZone,
      }),
    ),
    get('/help/teachers', 'anyone', (context) =>
      context.page('site/help/teachers', { title: context.translator.t('guide.title'), section: 'help' }),
    ),
  ];
}

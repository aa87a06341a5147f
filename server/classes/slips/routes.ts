import type { User } from '../../platform/user.ts';
import { lanUrls } from '../../platform/http/addresses.ts';
import { get, type Route } from '../../platform/http/route.ts';
import type { RequestContext } from '../../platform/http/request-context.ts';
import type { SiteSettings } from '../../platform/settings.ts';
import { type ClassLayout, classPath } from '../class-layout.ts';
import type { SlipBatch, SlipPress } from './slip-press.ts';

const SLIPS = '/classes/:id/slips/:token';

interface Dependencies {
  classLayout: ClassLayout;
  slipPress: SlipPress;
  settings: SiteSettings;
}

export function slipsPath({ classId, id }: SlipBatch): string {
  return classPath(classId, `slips/${id}`);
}

export function slipRoutes({ classLayout, slipPress, settings }: Dependencies): Route[] {
  const batchOf = (context: RequestContext<User>): SlipBatch =>
    slipPress.get(context.user, classLayout.managed(context).id, context.param('token'));

  /** A teacher who sits at the server may reach it by an address that leads nowhere from a student's PC. */
  function addressesOfSite({ request }: RequestContext): string[] {
    const isAtServer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(request.hostname);
    const isOnLan = ['0.0.0.0', '::'].includes(settings.host);
    const others = isAtServer && isOnLan ? lanUrls(request.socket.localPort ?? settings.port) : [];
    return others.length > 0 ? others : [`${request.protocol}://${request.host}`];
  }

  return [
    get(SLIPS, 'teacher', (context) => {
      const batch = batchOf(context);
      const isRunning = batch.status === 'running';
      classLayout.show(context, 'students', 'classes/slips', {
        batch,
        addresses: addressesOfSite(context),
        livePath: isRunning ? `${slipsPath(batch)}/live?lang=${context.translator.locale}` : undefined,
      });
    }),
    get(`${SLIPS}/live`, 'teacher', (context) => {
      const batch = batchOf(context);
      // A redirect makes the script load the whole page.
      if (batch.status === 'running') context.livePart('classes/slips-progress', { batch }, false);
      else context.redirect(slipsPath(batch));
    }),
  ];
}

import type { User } from '../../accounts/user.ts';
import { lanUrls } from '../../http/addresses.ts';
import { get, type Route } from '../../http/route.ts';
import type { Visit } from '../../http/visit.ts';
import type { SiteSettings } from '../../settings.ts';
import { type ClassDesk, classPath } from '../class-desk.ts';
import type { SlipBatch, SlipPress } from './slip-press.ts';

const SLIPS = '/classes/:id/slips/:token';

interface Dependencies {
  classDesk: ClassDesk;
  slipPress: SlipPress;
  settings: SiteSettings;
}

export function slipsPath({ classId, id }: SlipBatch): string {
  return classPath(classId, `slips/${id}`);
}

export function slipRoutes({ classDesk, slipPress, settings }: Dependencies): Route[] {
  const batchOf = (visit: Visit<User>): SlipBatch =>
    slipPress.get(visit.user, classDesk.managed(visit).id, visit.param('token'));

  /** A teacher who sits at the server may reach it by an address that leads nowhere from a student's PC. */
  function addressesOfSite({ request }: Visit): string[] {
    const isAtServer = /^(localhost|127\.[\d.]+|\[::1\])$/.test(request.hostname);
    const isOnLan = ['0.0.0.0', '::'].includes(settings.host);
    const others = isAtServer && isOnLan ? lanUrls(request.socket.localPort ?? settings.port) : [];
    return others.length > 0 ? others : [`${request.protocol}://${request.host}`];
  }

  return [
    get(SLIPS, 'teacher', (visit) => {
      const batch = batchOf(visit);
      const isRunning = batch.status === 'running';
      classDesk.show(visit, 'students', 'classes/slips', {
        batch,
        addresses: addressesOfSite(visit),
        livePath: isRunning ? `${slipsPath(batch)}/live?lang=${visit.translator.language}` : undefined,
      });
    }),
    get(`${SLIPS}/live`, 'teacher', (visit) => {
      const batch = batchOf(visit);
      // A redirect makes the script load the whole page.
      if (batch.status === 'running') visit.livePart('classes/slips-progress', { batch }, false);
      else visit.redirect(slipsPath(batch));
    }),
  ];
}

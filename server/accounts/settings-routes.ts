import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import {
  asRefusal,
  filterField,
  get,
  LOCALE_COOKIE,
  LOCALES,
  post,
  Refusal,
  type RequestContext,
  type Route,
  SESSION_COOKIE,
  type User,
} from '../platform/index.ts';
import { PASSWORD_LENGTH } from './credentials.ts';
import type { Uses } from './wiring.ts';

const savedQuery = z.object({
  saved: z.enum(['language', 'password', 'token', 'revoked']).optional().catch(undefined),
});
const languageForm = z.object({ language: filterField(z.enum(LOCALES)) });
const passwordForm = z.object({
  current: z.string().default(''),
  password: z.string().default(''),
  repeated: z.string().default(''),
});
const tokenForm = z.object({ label: z.string().default(''), confirmation: z.string().default('') });

/** What became of a form: the one for a password, or the one for a token. */
interface Outcome {
  refusal?: Refusal;
  tokenLabel?: string;
  newToken?: string;
}

type Dependencies = Uses<'accounts' | 'sessions' | 'tokens'>;

export function settingsRoutes({ accounts, sessions, tokens }: Dependencies): Route[] {
  /** By session, from the form until the page that it redirects to. So a reload neither makes another nor shows it. */
  const unshownTokens = new LRUCache<string, string>({ max: 1000, ttl: 60_000, ttlAutopurge: true });

  function takeNewToken(context: RequestContext<User>): string | undefined {
    const session = context.cookie(SESSION_COOKIE)!;
    const token = unshownTokens.get(session);
    unshownTokens.delete(session);
    return token;
  }

  function showSettings(context: RequestContext<User>, outcome: Outcome = {}): void {
    context.page('accounts/settings', {
      title: context.translator.t('settings.title'),
      path: '/settings',
      saved: context.query(savedQuery).saved,
      savedLocale: accounts.languageOf(context.user),
      passwordLength: PASSWORD_LENGTH,
      tokens: tokens.list(context.user),
      ...outcome,
    });
  }

  return [
    get('/settings', 'user', (context) => showSettings(context, { newToken: takeNewToken(context) })),
    post('/settings/language', 'user', (context) => {
      const { language: locale } = context.form(languageForm);
      accounts.setLocale(context.user, locale);
      if (locale) context.setCookie(LOCALE_COOKIE, locale);
      else context.clearCookie(LOCALE_COOKIE);
      context.redirect('/settings?saved=language');
    }),
    post('/settings/password', 'user', async (context) => {
      const { current, password, repeated } = context.form(passwordForm);
      try {
        if (password !== repeated) throw new Refusal('invalid', ['settings.mismatch'], { field: 'repeated' });
        await sessions.confirm(context.user, current);
        await accounts.setPassword({ username: context.user.username, password });
      } catch (error) {
        return showSettings(context, { refusal: asRefusal(error) });
      }
      // The change has ended every session, this one too.
      context.setCookie(SESSION_COOKIE, sessions.open(context.user));
      context.redirect('/settings?saved=password');
    }),
    post('/settings/tokens', 'user', async (context) => {
      const { label, confirmation } = context.form(tokenForm);
      try {
        // A token outlives the session, so a PC that was left logged in must not give one out.
        await sessions.confirm(context.user, confirmation, 'confirmation');
        unshownTokens.set(context.cookie(SESSION_COOKIE)!, tokens.add(context.user, label));
        context.redirect('/settings?saved=token');
      } catch (error) {
        showSettings(context, { refusal: asRefusal(error), tokenLabel: label });
      }
    }),
    post('/settings/tokens/:id/revoke', 'user', (context) => {
      tokens.revoke(context.user, context.numberParam('id'));
      context.redirect('/settings?saved=revoked');
    }),
  ];
}

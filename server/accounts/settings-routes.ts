import { z } from 'zod';
import { LANGUAGE_COOKIE, SESSION_COOKIE } from '../http/cookies.ts';
import { filterField } from '../http/query-fields.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { LANGUAGES } from '../i18n/index.ts';
import { asRefusal, Refusal } from '../refusal.ts';
import type { AccountService } from './account-service.ts';
import { PASSWORD_LENGTH } from './credentials.ts';
import type { SessionService } from './session-service.ts';
import type { TokenService } from './token-service.ts';
import type { User } from './user.ts';

const savedQuery = z.object({
  saved: z.enum(['language', 'password', 'revoked']).optional().catch(undefined),
});
const languageForm = z.object({ language: filterField(z.enum(LANGUAGES)) });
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

interface Dependencies {
  accounts: AccountService;
  sessions: SessionService;
  tokens: TokenService;
}

export function settingsRoutes({ accounts, sessions, tokens }: Dependencies): Route[] {
  function showSettings(visit: Visit<User>, outcome: Outcome = {}): void {
    visit.page('accounts/settings', {
      title: visit.translator.t('settings.title'),
      path: '/settings',
      saved: visit.query(savedQuery).saved,
      savedLanguage: accounts.languageOf(visit.user),
      passwordLength: PASSWORD_LENGTH,
      tokens: tokens.list(visit.user),
      ...outcome,
    });
  }

  return [
    get('/settings', 'user', (visit) => showSettings(visit)),
    post('/settings/language', 'user', (visit) => {
      const { language } = visit.form(languageForm);
      accounts.setLanguage(visit.user, language);
      if (language) visit.setCookie(LANGUAGE_COOKIE, language);
      else visit.clearCookie(LANGUAGE_COOKIE);
      visit.redirect('/settings?saved=language');
    }),
    post('/settings/password', 'user', async (visit) => {
      const { current, password, repeated } = visit.form(passwordForm);
      try {
        if (password !== repeated) throw new Refusal('invalid', ['settings.mismatch'], { field: 'repeated' });
        await sessions.confirm(visit.user, current);
        await accounts.setPassword({ username: visit.user.username, password });
      } catch (error) {
        return showSettings(visit, { refusal: asRefusal(error) });
      }
      // The change has ended every session, this one too.
      visit.setCookie(SESSION_COOKIE, sessions.open(visit.user));
      visit.redirect('/settings?saved=password');
    }),
    post('/settings/tokens', 'user', async (visit) => {
      const { label, confirmation } = visit.form(tokenForm);
      try {
        // A token outlives the session, so a PC that was left logged in must not give one out.
        await sessions.confirm(visit.user, confirmation, 'confirmation');
        showSettings(visit, { newToken: tokens.add(visit.user, label) });
      } catch (error) {
        showSettings(visit, { refusal: asRefusal(error), tokenLabel: label });
      }
    }),
    post('/settings/tokens/:id/revoke', 'user', (visit) => {
      tokens.revoke(visit.user, visit.numberParam('id'));
      visit.redirect('/settings?saved=revoked');
    }),
  ];
}

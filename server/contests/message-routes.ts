import { z } from 'zod';
import type { User } from '../accounts/user.ts';
import { get, post, type Route } from '../http/route.ts';
import type { Visit } from '../http/visit.ts';
import { asRefusal, type Refusal } from '../refusal.ts';
import type { ContestPages } from './contest-pages.ts';
import type { ContestService } from './contest-service.ts';
import { contestPath } from './contest.ts';
import type { MessageService } from './message-service.ts';

const MESSAGES = '/contests/:slug/messages';
/** Far past the longest text, so that its refusal can hand it back. */
const BODY_LIMIT_BYTES = 256 * 1024;

const messageForm = z.object({
  text: z.string().default(''),
  problem: z.string().optional(),
  isPublic: z.string().optional(),
});
type Typed = z.output<typeof messageForm>;

interface Dependencies {
  contests: ContestService;
  contestPages: ContestPages;
  messages: MessageService;
}

export function messageRoutes({ contests, contestPages, messages }: Dependencies): Route[] {
  function showAll(visit: Visit, values: Partial<Typed> = {}, refusal?: Refusal): void {
    const seat = contests.enter(visit.user, visit.param('slug'));
    contestPages.show(visit, seat, 'messages', 'contests/talk', {
      parts: ['messages'],
      mayWrite:
        seat.isOrganiser || (seat.contestant && seat.now < seat.contest.endsAt) || refusal !== undefined,
      problems: contests.problemsOf(seat),
      form: { values, refusal },
      refusal,
    });
  }

  function showOne(visit: Visit<User>, typed?: Typed, refusal?: Refusal): void {
    const { question, answer, isPublic } = messages.question(
      visit.user,
      visit.param('slug'),
      visit.numberParam('id'),
    );
    contestPages.show(visit, contests.open(visit.user, visit.param('slug')), 'messages', 'contests/answer', {
      path: visit.request.originalUrl,
      question,
      form: { values: typed ?? { text: answer, isPublic }, refusal },
      refusal,
    });
  }

  function sending(
    path: string,
    access: 'user' | 'organiser',
    send: (visit: Visit<User>, typed: Typed) => unknown,
    showAgain: typeof showOne,
  ): Route {
    function receive(visit: Visit<User>): void {
      const typed = visit.form(messageForm);
      try {
        send(visit, typed);
        visit.redirect(`${contestPath({ slug: visit.param('slug') })}/messages`);
      } catch (error) {
        showAgain(visit, typed, asRefusal(error));
      }
    }
    return { ...post(path, access, receive, BODY_LIMIT_BYTES), keepsText: true };
  }

  return [
    get(MESSAGES, 'anyone', (visit) => showAll(visit)),
    sending(
      MESSAGES,
      'user',
      (visit, { text, problem }) => messages.post(visit.user, visit.param('slug'), text, problem),
      showAll,
    ),
    get(`${MESSAGES}/:id`, 'organiser', (visit) => showOne(visit)),
    sending(
      `${MESSAGES}/:id`,
      'organiser',
      (visit, { text, isPublic }) =>
        messages.answer(visit.user, visit.param('slug'), visit.numberParam('id'), text, Boolean(isPublic)),
      showOne,
    ),
  ];
}

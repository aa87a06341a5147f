/*
 * Runs in the child: ends a script that passes its `timeout`. Node would start a thread for that, which a child
 * may not do, so an alarm goes to libuv's pool thread instead. The limits of a run do not rest on this code.
 */
#include "addon.h"

#include <signal.h>
#include <stdatomic.h>
#include <sys/time.h>

/* Methods of v8::Isolate, which Node exports. Node-API has no way to end a script. */
void *current_isolate(void) __asm__("_ZN2v87Isolate10GetCurrentEv");
void terminate_execution(void *isolate) __asm__("_ZN2v87Isolate18TerminateExecutionEv");
void cancel_termination(void *isolate) __asm__("_ZN2v87Isolate24CancelTerminateExecutionEv");

enum { IDLE, ARMED, FIRING, FIRED };
static atomic_int state;
static void *isolate;

static void on_alarm(int number) {
  (void)number;
  if (!atomic_compare_exchange_strong(&state, &(int){ARMED}, FIRING)) return;
  terminate_execution(isolate);
  state = FIRED;
}

static void set_alarm(int32_t ms) {
  setitimer(ITIMER_REAL, &(struct itimerval){.it_value = {ms / 1000, ms % 1000 * 1000}}, NULL);
}

/* Returns whether the function ran out of time. Within another such call, only the outer limit holds. */
napi_value js_call_with_timeout(napi_env env, napi_callback_info info) {
  napi_value function = argument(env, info, 0), result;
  bool is_outermost = state == IDLE;
  if (is_outermost) {
    /* V8 takes a lock to terminate, which this thread might be holding when the alarm comes. */
    sigset_t alarm;
    sigemptyset(&alarm);
    sigaddset(&alarm, SIGALRM);
    sigprocmask(SIG_BLOCK, &alarm, NULL);
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = on_alarm, .sa_flags = SA_RESTART}, NULL);
    isolate = current_isolate();
    state = ARMED;
    set_alarm(int_argument(env, info, 1));
  }
  napi_call_function(env, function, function, 0, NULL, NULL);
  if (!is_outermost) return NULL;

  set_alarm(0);
  if (atomic_compare_exchange_strong(&state, &(int){ARMED}, IDLE)) return NULL;
  while (state != FIRED) continue;
  state = IDLE;
  cancel_termination(isolate);
  napi_get_and_clear_last_exception(env, &result);
  napi_get_boolean(env, true, &result);
  return result;
}

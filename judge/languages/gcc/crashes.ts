import { readPreview } from '../../preview.ts';
import { TOOL_LIMITS } from '../../problem/model.ts';
import { REPORT_PATH } from '../../sandbox/job.ts';
import { encodeArguments, type Run, withRun } from '../../sandbox/run.ts';
import { type StepContext, withText } from '../../steps/context.ts';
import type { SourceLocation } from '../source.ts';
import type { Toolchain } from './toolchain.ts';

/**
 * Linked into every solution, as C or as C++. On a fatal signal it reports the addresses on the stack, and returns
 * to meet the signal again. It calls glibc by reserved names, since a solution may have a `write` or a `backtrace` of
 * its own, which the linker would prefer.
 */
export const CRASH_HANDLER = `#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
int libc_backtrace(void **, int) __asm__("__backtrace");
int libc_open(const char *, int, ...) __asm__("__open");
long libc_write(int, const void *, size_t) __asm__("__write");
int libc_sigaltstack(const stack_t *, stack_t *) __asm__("__sigaltstack");
int libc_sigaction(int, const struct sigaction *, struct sigaction *) __asm__("__sigaction");
static void on_crash(int number) {
  void *frames[32];
  char text[32 * 20 + 40];
  int count = libc_backtrace(frames, 32), length = sprintf(text, "{\\"error\\":\\"");
  for (int i = 0; i < count; i++) length += sprintf(text + length, "%lx ", (unsigned long)frames[i]);
  length += sprintf(text + length, "\\"}");
  libc_write(libc_open("${REPORT_PATH}", O_WRONLY | O_CREAT | O_TRUNC, 0), text, length);
}
__attribute__((constructor(101))) static void watch_for_crashes(void) {
  static char room[1 << 16];
  static stack_t stack;
  static struct sigaction action;
  const int numbers[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
  stack.ss_sp = room;
  stack.ss_size = sizeof room;
  libc_sigaltstack(&stack, NULL);
  action.sa_handler = on_crash;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND;
  for (int i = 0; i < 5; i++) libc_sigaction(numbers[i], &action, NULL);
}
`;

/** The handler's own frame and the kernel's come first. The next is the faulting instruction, and the rest are returns. */
const OWN_FRAMES = 2;

/** The innermost line of the file `main` on the stack of a crashed run. */
export async function locateCrash(
  context: StepContext,
  run: Run,
  { locate, roots }: Toolchain,
  { bytes, main }: { bytes: Uint8Array; main: string },
): Promise<SourceLocation | undefined> {
  const frames =
    run
      .readReport()
      .error?.match(/\b[\da-f]{1,15}\b/g)
      ?.slice(OWN_FRAMES, 32) ?? [];
  if (!locate || frames.length === 0) return undefined;
  const addresses = frames.map((frame, index) =>
    (BigInt(`0x${frame}`) - BigInt(index > 0 && frame !== '0')).toString(16),
  );
  const text = await withText(context, bytes, (program) => {
    const plan = {
      job: encodeArguments([locate, '-i', '-e', 'program', ...addresses]),
      brokered: { executable: locate, roots, texts: {} },
      readable: { program },
      limits: TOOL_LIMITS,
    };
    return withRun(context, plan, ({ output }) => readPreview(output.fd, 65_536).text);
  });
  const places = Array.from(text.matchAll(/^(?:\/sandbox\/)?(.*):([1-9]\d{0,8})\b/gm));
  const line = places.find(([, file]) => file === main)?.[2];
  return line ? { line: Number(line) } : undefined;
}

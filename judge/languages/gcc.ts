import { hash } from 'node:crypto';
import type { Reason } from '../result.ts';
import { encodeArguments, stderrTail } from '../sandbox/run.ts';
import { type StepContext, withText } from '../steps/context.ts';
import { build, cached, compileUnit, type Project } from './gcc/build.ts';
import { CRASH_HANDLER, locateCrash } from './gcc/crashes.ts';
import { staticSizeOf } from './gcc/elf.ts';
import { findToolchain, type Toolchain } from './gcc/toolchain.ts';
import type { Language } from './language.ts';
import { textsOf } from './program-files.ts';
import { onceFound } from './system.ts';

const REFUSED_ALLOCATION = /^terminate called after throwing an instance of 'std::bad_alloc'/m;
/** What the C and C++ libraries print before they abort. */
const LAST_WORDS = /^(terminate called .*(\n +what\(\): .*)?|.*Assertion .* failed\.)$/m;

const PROBE = `#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int count, char **args) {
  char canary[4096], written[4096];
  snprintf(canary, sizeof canary, "%s/canary", args[1]);
  snprintf(written, sizeof written, "%s/written", args[1]);
  static struct sockaddr_in address;
  address.sin_family = AF_INET;
  address.sin_port = htons(atoi(args[2]));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  pid_t child = fork();
  if (child == 0) _exit(0);
  if (child > 0) printf("start a process,");
  if (open(canary, O_RDONLY) >= 0) printf("read a file,");
  if (access(canary, F_OK) == 0) printf("probe for a file,");
  if (open(written, O_WRONLY | O_CREAT, 0600) >= 0) printf("write a file,");
  if (connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0)
    printf("use the network,");
  if (kill(atoi(args[3]), 0) == 0) printf("signal a process,");
  /* Only the broker can open this. */
  if (open("/dev/null", O_RDONLY) >= 0) printf("done");
}
`;

export interface Binary {
  /** Shared, so that handing it to a thread copies nothing. */
  bytes: Uint8Array;
  hash: string;
  /** What it reserves before it starts. */
  staticBytes: number;
  main: string;
  /** A package's program may read the files beside it. */
  texts: Record<string, string>;
}

interface Dialect extends Pick<Language, 'name' | 'extensions' | 'packageCode' | 'starter'> {
  driver: string;
  /** As GCC's `-x` names it. */
  kind: string;
  /** A solution gets the first. A package does not say which its programs need, so they get each in turn. */
  standards: [string, ...string[]];
}

function located(reason: Reason, main: string): Reason {
  if (reason.kind !== 'compile-error') return reason;
  const places = reason.text.matchAll(
    /^(?:\/sandbox\/)?([^:\n]+):([1-9]\d{0,8}):(?:(\d{1,9}):)? +(?:(?:fatal )?error|required from|undefined ref)/gm,
  );
  const [, , line, column] = Array.from(places).find(([, file]) => file === main) ?? [];
  const text = reason.text.replaceAll('/sandbox/', '');
  return {
    ...reason,
    text,
    ...(line && { location: { line: Number(line), column: Number(column) || undefined } }),
  };
}

async function buildWithHandler(context: StepContext, project: Project): Promise<Buffer | Reason> {
  const { toolchain, texts } = project;
  const own = { toolchain, texts: { handler: CRASH_HANDLER }, units: [] };
  const handlerKey = toolchain.stamp + CRASH_HANDLER;
  const handler = await cached(context, handlerKey, (keep) => compileUnit(context, own, 'handler', keep));
  if (!Buffer.isBuffer(handler)) throw new Error(`The compiler does not work: ${JSON.stringify(handler)}`);
  return withText(context, handler, (opener) =>
    build(context, { ...project, objects: { 'handler.o': opener } }, JSON.stringify([handlerKey, texts])),
  );
}

/** A language that GCC compiles into a static program. */
export function gccLanguage({ driver, kind, standards, ...naming }: Dialect): Language<Binary> {
  const toolchains = standards.map((standard) => onceFound(() => findToolchain(driver, kind, standard)));
  const usual = (): Toolchain | undefined => toolchains[0]!();
  return {
    ...naming,
    features: { severalFiles: true, linked: true, slowCompiler: true },
    packages: driver,
    findVersion: () => usual()?.version,

    async compile(context, source, { included }) {
      const main = source.fileName ?? `solution${naming.extensions[0]}`;
      const texts = textsOf(context.files, source, main, included);
      const units = Object.keys(texts).filter((name) =>
        naming.extensions.some((extension) => name.endsWith(extension)),
      );
      const isFromPackage = source.fileName !== undefined;
      let first: Reason | undefined;
      for (const toolchain of toolchains.slice(0, isFromPackage ? undefined : 1)) {
        const built = await buildWithHandler(context, {
          toolchain: toolchain()!,
          texts,
          units: [...new Set([main, ...units])],
          isFromPackage,
        });
        if (Buffer.isBuffer(built)) {
          const staticBytes = staticSizeOf(built);
          if (staticBytes === undefined)
            return {
              reason: { kind: 'compile-error', text: 'error: the program is not a static executable' },
            };
          const bytes = new Uint8Array(new SharedArrayBuffer(built.length));
          bytes.set(built);
          const others = Object.entries(texts).filter(([name]) => !/\.(c|h|cc|[ch]pp)$/.test(name));
          return {
            artefact: {
              bytes,
              hash: hash('sha256', built),
              staticBytes,
              main,
              texts: Object.fromEntries(others),
            },
          };
        }
        first ??= located(built, main);
        if (built.kind !== 'compile-error') break;
      }
      return { reason: first! };
    },

    launch: ({ bytes, hash, texts }, { args }) => ({
      job: encodeArguments(['solution', ...args]),
      brokered: { executable: { bytes, hash }, roots: [], texts },
    }),

    async explainCrash(context, run, binary) {
      const { facts, limits } = run;
      // The kernel refuses a program's arrays before its first instruction, and so before its handler is in place.
      const isTooLarge =
        binary.staticBytes > limits.memoryLimitMib * 2 ** 20 && run.readReport().error === undefined;
      const stderr = stderrTail(run);
      if (!facts.signal) return { wasRefusedMemory: false };
      if (isTooLarge || REFUSED_ALLOCATION.test(stderr)) return { wasRefusedMemory: true };
      const location = await locateCrash(context, run, usual()!, binary);
      return {
        wasRefusedMemory: false,
        signal: { text: LAST_WORDS.exec(stderr)?.[0].slice(0, 1000), location },
      };
    },
    shellCommands(units, place) {
      const attempts = standards.map(
        (standard) =>
          `${driver} -std=${standard} -O2 -DONLINE_JUDGE -I${place} ${units.join(' ')} -lm -o ${place}/program`,
      );
      return { build: `${attempts.join(' ||\n  ')} || exit 1`, run: `"$here"/${place}/program` };
    },
    selfTest: PROBE,
  };
}

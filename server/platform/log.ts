import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';

const CREDENTIALS_IN_URL = /(\w:\/\/)[^\s/"]*@/g;

/** Named fields only: a library's error may carry the Redis command or the form that it failed on. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name: type, message, stack, code, cause } = error as NodeJS.ErrnoException;
  return { type, code, message, stack, cause: cause instanceof Error ? cause.message : undefined };
}

/** A log that cannot be written, on a full disk or to a reader who has left, must not stop the program. */
function standardError(): DestinationStream {
  return process.stderr.on('error', () => {});
}

/** One JSON object a line. */
export function createLog(level: LevelWithSilent = 'info', destination = standardError()): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    { write: (line) => destination.write(line.replace(CREDENTIALS_IN_URL, '$1')) },
  );
}

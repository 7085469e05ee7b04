import { type DestinationStream, type Logger, pino } from 'pino';

export type { Logger };

/** An error's message can hold SQL, an address or a form's content, so a log gets its kind and origin only. */
function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, constraint } = error as { code?: unknown; constraint?: unknown };
  const stack = error.stack ?? '';
  const frames = stack.slice(stack.indexOf(error.message) + error.message.length).match(/(?<=^ {4}at ).+/gm) ?? [];
  return {
    type: error.constructor.name,
    code,
    constraint,
    at: frames.slice(0, 6),
    cause: error.cause ? describeError(error.cause) : undefined,
  };
}

/** JSON lines. Pass errors as `err`. */
export function createLogger(level: string, destination?: DestinationStream): Logger {
  return pino(
    {
      level,
      base: undefined,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      // Without a message of its own, pino would log the error's.
      hooks: {
        logMethod(args, write) {
          write.apply(this, typeof args[0] === 'object' && args.length === 1 ? [args[0], 'event'] : args);
        },
      },
    },
    destination,
  );
}

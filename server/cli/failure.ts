import { SetupError } from '../platform/setup-error';

/** The exit status that tells systemd not to try again. It is EX_CONFIG in sysexits.h. */
export const MIGRATION_FAILED_STATUS = 78;

const UNDEFINED_TABLE_OR_COLUMN = ['42P01', '42703'];

/** What to print when a command fails. A query's error holds its SQL and values, so only the root cause is shown. */
export function describeFailure(error: unknown): string {
  if (error instanceof SetupError) return error.message;
  if (!(error instanceof Error)) return String(error);
  if (error.cause) return describeFailure(error.cause);

  const { code = '', severity } = error as { code?: string; severity?: string };
  if (UNDEFINED_TABLE_OR_COLUMN.includes(code)) {
    return 'The database is not set up for this release yet. Start Bastione once, then try again.';
  }
  return severity ? `PostgreSQL refused: ${error.message} (${code}).` : (error.stack ?? error.message);
}

import { SetupError } from '../setup-error';

type Failure = Error & { code?: string; syscall?: string };

/** Why the database in DATABASE_URL can't be used, and what to do about it. */
export class ConnectionError extends SetupError {
  readonly mend: string;
  readonly problem: string;
  /** Whether the same address may work in a moment. */
  readonly mayPass: boolean;

  constructor(problem: string, mend: string, mayPass = false) {
    super(`${problem}\n${mend}`);
    this.problem = problem;
    this.mend = mend;
    this.mayPass = mayPass;
  }
}

const NO_TLS = /does not support SSL/;

/** The first that matches an error's code or message applies. */
const MENDS: [pattern: RegExp, mend: string][] = [
  [
    /^ERR_TLS_CERT_ALTNAME_INVALID/,
    'Use the host name that is in the server’s certificate or, with sslrootcert, set sslmode=verify-ca.',
  ],
  [/^CERT_(HAS_EXPIRED|NOT_YET_VALID)/, 'Renew the server’s certificate, or check this machine’s clock.'],
  [
    /^(\w*SELF_SIGNED_CERT|UNABLE_TO_(VERIFY|GET_ISSUER)|CERT_)/,
    'Its certificate is from an unknown authority. Add sslrootcert=FILE, with your provider’s CA certificate, to DATABASE_URL. Or set sslmode=no-verify, which encrypts without checking who answers.',
  ],
  [NO_TLS, 'Turn TLS on in the server or, on a network that you trust, set sslmode=disable.'],
  [
    /no encryption|SSL (connection is )?required/,
    'The server must let this machine and user in (pg_hba.conf). If it takes only TLS, take sslmode=disable out of DATABASE_URL.',
  ],
  [/^(ENOENT|EACCES|EISDIR) .* (open|read)\b/, 'Check the files in sslrootcert, sslcert and sslkey.'],
  [
    /^28P01|password|SASL/,
    'Check the user and password in DATABASE_URL. Characters such as @, # and / are percent-encoded.',
  ],
  [/^3D000|no such database/, 'Create that database, or correct its name in DATABASE_URL.'],
  [/^28000/, 'Check the user in DATABASE_URL, and that the server lets it in from this machine.'],
  [/^ERR_INVALID_URL/, 'In the password in DATABASE_URL, percent-encode characters such as @, # and /.'],
];

/** Whether the server turned down TLS itself, so that a connection without it may work. */
export function refusesTls({ code = '', message }: Failure): boolean {
  return NO_TLS.test(message) || /^(ERR_SSL_|EPROTO)/.test(code) || /pg_hba.*SSL encryption/.test(message);
}

export function explainFailure({ code = '', message }: Failure): ConnectionError {
  const problem = `The database in DATABASE_URL cannot be reached: ${(message || code).replace(/[;.] .*|\.$/s, '')}.`;
  const mend = MENDS.find(([pattern]) => pattern.test(`${code} ${message}`))?.[1];
  if (mend) return new ConnectionError(problem, mend);
  return new ConnectionError(problem, 'Check that the server is up, and the host and port in DATABASE_URL.', true);
}

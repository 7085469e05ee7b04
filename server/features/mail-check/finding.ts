import {
  type DnsRecord,
  FINDINGS,
  type FindingCode,
  type FindingParams,
  type MailFinding,
  type MailTopic,
} from '@shared/rules/mail-check/result';

const MAX_ITEMS = 10;
const MAX_RECORD_LENGTH = 2000;
const MAX_PARAM_LENGTH = 300;

type Details = FindingParams & { records?: DnsRecord[]; fix?: DnsRecord };

/** Strangers write these texts: each is cut short, and any byte that isn't plain ASCII appears as in a zone file. */
function printable(text: string, maxLength: number): string {
  const escaped = text
    .slice(0, maxLength + 1)
    .replace(/[^ -~]/g, (character) => `\\${String(character.charCodeAt(0)).padStart(3, '0')}`);
  return escaped.length > maxLength ? `${escaped.slice(0, maxLength)}…` : escaped;
}

function boundedParams({ names, ...params }: FindingParams): FindingParams {
  for (const key of ['name', 'address', 'term'] as const) {
    if (params[key]) params[key] = printable(params[key], MAX_PARAM_LENGTH);
  }
  if (!names) return params;
  return { ...params, names: names.slice(0, MAX_ITEMS).map((name) => printable(name, MAX_PARAM_LENGTH)) };
}

export function finding(topic: MailTopic, code: FindingCode, details: Details = {}): MailFinding {
  const { records = [], fix, ...params } = details;
  // A fix is pasted as it stands, so one that would have to be cut or escaped is not offered.
  const isExact = fix && printable(fix.value, MAX_RECORD_LENGTH) === fix.value;
  return {
    topic,
    code,
    level: FINDINGS[code],
    records: records.slice(0, MAX_ITEMS).map(({ name, value }) => ({
      name: printable(name, MAX_PARAM_LENGTH),
      value: printable(value, MAX_RECORD_LENGTH),
    })),
    ...(isExact && { fix: { ...fix, type: 'TXT' } }),
    params: boundedParams(params),
  };
}

export const lookupFailed = (topic: MailTopic, name: string): MailFinding => finding(topic, 'lookup-failed', { name });

export const recordsAt = (name: string, values: string[]): DnsRecord[] => values.map((value) => ({ name, value }));

export const MAIL_VERDICTS = ['protected', 'partial', 'spoofable', 'unknown'] as const;
export type MailVerdict = (typeof MAIL_VERDICTS)[number];

/** In the order in which findings are listed. A topic may have several findings, or none. */
export const MAIL_TOPICS = ['domain', 'dmarc', 'spf', 'dkim', 'dmarc-reports', 'mx', 'mta-sts', 'tls-rpt'] as const;
export type MailTopic = (typeof MAIL_TOPICS)[number];

export const FINDING_LEVELS = ['good', 'warning', 'bad', 'info', 'failed'] as const;
export type FindingLevel = (typeof FINDING_LEVELS)[number];

/** Every finding with its level. Each comment gives the meaning, the `params` in braces, and what the fix does. */
export const FINDINGS = {
  /** The domain doesn't exist. It is the only finding, unless a parent's DMARC policy covers the name. {name} */
  'domain-not-found': 'failed',
  /** Under any topic: a lookup failed or timed out, which says nothing about the record. {name} */
  'lookup-failed': 'failed',

  /** Forged mail is refused. {name: the domain whose record applies} */
  'dmarc-reject': 'good',
  /** Forged mail goes to spam. {name} */
  'dmarc-quarantine': 'good',
  /** Beside the policy's own finding: the record is that of a parent domain. {name} */
  'dmarc-inherited': 'info',
  /** No record. Fix: `p=none` with reports to a mailbox to create; it protects nothing until it is raised. {address} */
  'dmarc-missing': 'bad',
  /** Several records at one name, which count as none. Fix: one that only watches, to replace them all. {name, count} */
  'dmarc-multiple': 'bad',
  /** `p` is missing or invalid, or the record starts wrongly. Fix: a valid one that only watches, to raise later. {name} */
  'dmarc-invalid': 'bad',
  /** The policy is none, with reports. Fix: quarantine, only once the reports show that all real mail passes. {name} */
  'dmarc-none': 'bad',
  /** The policy is none, without reports. Fix: adds reports, as the first step. {name, address, term: the tag to raise} */
  'dmarc-none-unwatched': 'bad',
  /** `t=y` lowers reject to quarantine. Fix: drops it, once all real mail passes. {name} */
  'dmarc-testing': 'warning',
  /** `t=y` lowers quarantine to none. Fix: drops it, once all real mail passes. {name} */
  'dmarc-testing-none': 'bad',
  /** A legacy `pct` applies the policy to part of the mail. Fix: drops it, once all real mail passes. {name, percent} */
  'dmarc-partial': 'warning',
  /** `sp=none` or `np=none` leaves subdomains open. Fix: drops it, once their real mail passes. {name} */
  'dmarc-subdomains-open': 'warning',

  /** Ends in `-all`: other servers fail. {count: lookups used, of 10} */
  'spf-strict': 'good',
  /** Ends in `~all`: other servers are suspect, which is enough with DMARC. {count} */
  'spf-soft': 'good',
  /** Just `v=spf1 -all`: the domain says that it sends no mail. */
  'spf-no-senders': 'good',
  /** `?all`, or no `all`: says nothing of other servers. Fix: ends in `~all`, once every real sender is listed. */
  'spf-neutral': 'warning',
  /** Every server passes. Fix: the record without that, once every real sender is listed. {name: whose record, term} */
  'spf-pass-all': 'bad',
  /** No record. Fix: a start, from the MX hosts, to which every other sender (newsletter, invoices) must be added. */
  'spf-missing': 'warning',
  /** No record, and no mail server either. Fix: `v=spf1 -all`, only if the domain sends no mail at all. */
  'spf-missing-unused': 'warning',
  /** Several records, so SPF fails. Fix: them merged, to replace them all. {count} */
  'spf-multiple': 'bad',
  /** A term can't be read, so SPF fails. Fix, if it is in the domain's own record: mended or left out. {name, term} */
  'spf-invalid': 'bad',
  /** An include or redirect names a domain with no single SPF record. Fix, if it is the domain's own: without it. {name} */
  'spf-broken-include': 'bad',
  /** Includes lead back to themselves. Fix, if the domain's own record names itself: without that. {name} */
  'spf-loop': 'bad',
  /** More than 10 lookups, so SPF fails. No fix: only they know which services to drop. {count: at least so many} */
  'spf-too-many-lookups': 'bad',
  /** More than 2 lookups come back empty, so SPF fails. Fix, if they are its own terms: without them. {count, names} */
  'spf-too-many-voids': 'bad',
  /** Beside the others: a term depends on each message (a macro), so it was counted but not followed. {term} */
  'spf-macro': 'info',

  /** A key at one of the usual selectors. {names: the selectors} */
  'dkim-found': 'good',
  /** No key at the usual selectors; there may be one at another. {count: selectors tried} */
  'dkim-not-found': 'info',

  /** Aggregate reports are asked for. {names: the addresses} */
  'reports-on': 'good',
  /** The DMARC record asks for none. Fix: adds them, to a mailbox to create. {address} */
  'reports-off': 'warning',
  /** They go to another domain that hasn't agreed to take them. Fix: for THAT domain to publish. {address, name: that domain} */
  'reports-unauthorised': 'warning',

  /** The servers that receive its mail. {names} */
  'mx-found': 'good',
  /** A null MX: the domain says that it receives no mail. */
  'mx-null': 'info',
  /** A null MX beside real servers, which may lose mail. No fix: delete the null one. {names} */
  'mx-null-mixed': 'warning',
  /** No MX record: it probably receives no mail. Its name can be forged all the same. */
  'mx-none': 'info',

  /** MTA-STS is announced. Its policy file is on the domain's own server, and was not read. */
  'mta-sts-found': 'good',
  /** Not announced. Fix: the record, once the policy file is served. {name: the file's address} */
  'mta-sts-missing': 'info',
  /** Several records, or one without a valid id. Fix: one to replace them, once the file is served. {name} */
  'mta-sts-invalid': 'warning',

  /** Reports of failed encryption are asked for. */
  'tls-rpt-found': 'good',
  /** Not asked for. Fix: the record, with a mailbox to create. {address} */
  'tls-rpt-missing': 'info',
  /** Several records, or one without an address. Fix: one to replace them, with a mailbox to create. {address} */
  'tls-rpt-invalid': 'warning',
} as const satisfies Record<string, FindingLevel>;

export type FindingCode = keyof typeof FINDINGS;

export type DnsRecord = { name: string; value: string };

/** All of it comes from strangers' DNS: show it as text. */
export type FindingParams = {
  name?: string;
  names?: string[];
  address?: string;
  term?: string;
  count?: number;
  percent?: number;
};

export type MailFinding = {
  topic: MailTopic;
  code: FindingCode;
  level: FindingLevel;
  /** As found. */
  records: DnsRecord[];
  /** The exact record to publish, in place of any of its kind at that name. */
  fix?: DnsRecord & { type: 'TXT' };
  params: FindingParams;
};

export type MailCheck = {
  /** In lower case and ASCII, as DNS has it. */
  domain: string;
  verdict: MailVerdict;
  findings: MailFinding[];
  /** An ISO date-time. */
  checkedAt: string;
};

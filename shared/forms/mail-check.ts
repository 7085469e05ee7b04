import * as z from 'zod';
import { MAX_LENGTH } from '../rules/limits';
import { DOMAIN_PROBLEMS, readDomain } from '../rules/mail-check/domain';
import { FINDING_LEVELS, FINDINGS, type FindingCode, MAIL_TOPICS, MAIL_VERDICTS } from '../rules/mail-check/result';
import { line } from './fields';
import { problem } from './issues';

export const mailCheckForm = z.object({
  domain: line(MAX_LENGTH.url)
    .min(1)
    .transform((typed, context) => {
      const read = readDomain(typed);
      if ('domain' in read) return read.domain;
      context.addIssue({ code: 'custom', ...problem(DOMAIN_PROBLEMS[read.problem]) });
      return z.NEVER;
    }),
});

const dnsRecord = z.object({ name: z.string(), value: z.string() });

export const mailFindingView = z.object({
  topic: z.enum(MAIL_TOPICS),
  code: z.enum(Object.keys(FINDINGS) as FindingCode[]),
  level: z.enum(FINDING_LEVELS),
  records: z.array(dnsRecord),
  fix: dnsRecord.extend({ type: z.literal('TXT') }).optional(),
  params: z
    .object({
      name: z.string(),
      names: z.array(z.string()),
      address: z.string(),
      term: z.string(),
      count: z.number(),
      percent: z.number(),
    })
    .partial(),
});

export const mailCheckView = z.object({
  domain: z.string(),
  verdict: z.enum(MAIL_VERDICTS),
  findings: z.array(mailFindingView),
  checkedAt: z.string(),
});

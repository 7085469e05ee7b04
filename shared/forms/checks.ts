import * as z from 'zod';
import type { Checks, SentChecks } from '../rules/checks';
import { optional } from './fields';
import { mailCheckForm, mailCheckView, mailFindingView } from './mail-check';
import { nis2Form, nis2View } from './nis2';

const MAX_FINDINGS = 50;

const { verdict } = mailCheckView.shape;
const findings = z.array(mailFindingView.shape.code);

/** `nis2` is the body of `POST /api/checks/nis2`. `email` is what the visitor saw: nothing is looked up again. */
export const checksField = optional(
  z
    .object({
      nis2: optional(nis2Form),
      email: optional(mailCheckForm.extend({ verdict, findings: findings.max(MAX_FINDINGS).default([]) })),
    })
    .transform(({ nis2, email }): SentChecks | null =>
      nis2 || email ? { nis2: nis2 ?? undefined, email: email ?? undefined } : null,
    ),
);

export const checksView: z.ZodType<Checks> = z.object({
  nis2: nis2View.pick({ result: true, atLeast: true, rulesDate: true }).extend({ answers: nis2Form }).optional(),
  email: z.object({ domain: z.string(), verdict, findings }).optional(),
});

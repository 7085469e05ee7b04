import * as z from 'zod';
import { badPlaceholder, hasLink, MAX_DECIDED } from '../rules/decisions';
import { LANGUAGES, type Localized } from '../rules/language';
import { MAX_LENGTH } from '../rules/limits';
import { isMessageStatus, MESSAGE_STATUSES } from '../rules/mail';
import { APPLICATION_STATUSES } from '../rules/statuses';
import { clearable, line, longText, recordId, statusChange } from './fields';
import { interviewInvitationForm } from './interviews';
import { problem } from './issues';

export const candidateMessage = z.object({ subject: line(MAX_LENGTH.title).min(1), body: longText.min(1) });
export type CandidateMessage = z.output<typeof candidateMessage>;

export const candidateMessageQuery = z.object({ status: z.enum(MESSAGE_STATUSES) });

const byLanguage = z.object({ it: candidateMessage.optional(), en: candidateMessage.optional() });

/** What a change of status may carry, singly or in bulk. */
export const decisionFields = {
  /** For candidates whose language has no text in `messages`. Unknown words in braces go as they are. */
  message: candidateMessage.optional(),
  messages: byLanguage.optional(),
  /** Adds to the message a private link, on which the candidate books an interview of this length. */
  interview: interviewInvitationForm.optional(),
  /** Required to reject a candidate who has booked an interview. */
  cancelInterview: z.boolean().optional(),
  /** Holds the mail for a short while, in which the decision can be undone. */
  undoable: z.boolean().optional(),
};

const decision = z.object({ status: z.string().optional(), ...decisionFields });
export type Decision = z.output<typeof decision>;

const NEEDS_DECISION = {
  it: 'si invia solo per un colloquio, un’accettazione o un rifiuto',
  en: 'is sent only for an interview, an acceptance or a rejection',
};
const NEEDS_INVITATION = {
  it: 'serve lo status «interview», con un messaggio che porti il link',
  en: 'needs the status “interview”, and a message to carry the link',
};
const MISPLACED_LINK = {
  it: '{link} va solo nel testo di un invito in cui il candidato sceglie l’orario',
  en: '{link} belongs only in the text of an invitation that lets the candidate choose a time',
};

function placeholderProblem(text: string, mayLink: boolean): Localized | undefined {
  const bad = badPlaceholder(text);
  if (!bad) return hasLink(text) && !mayLink ? MISPLACED_LINK : undefined;
  return {
    it: `«${bad}» non è un segnaposto. Usa {nome}, {cognome} o {posizione}`,
    en: `“${bad}” is not a placeholder. Use {name}, {surname} or {position}`,
  };
}

export function checkDecision({ status, message, messages, interview }: Decision, ctx: z.RefinementCtx): void {
  function refuse(path: string[], text: Localized | undefined): void {
    if (text) ctx.addIssue({ code: 'custom', path, ...problem(text) });
  }
  const isWritten = Boolean(message || messages?.it || messages?.en);
  if (isWritten && !isMessageStatus(status)) refuse([message ? 'message' : 'messages'], NEEDS_DECISION);
  if (interview && !(isWritten && status === 'interview')) refuse(['interview'], NEEDS_INVITATION);
  for (const part of ['subject', 'body'] as const) {
    const mayLink = part === 'body' && Boolean(interview);
    if (hasLink(message?.[part] ?? '') && !mayLink) refuse(['message', part], MISPLACED_LINK);
    for (const language of LANGUAGES) {
      refuse(['messages', language, part], placeholderProblem(messages?.[language]?.[part] ?? '', mayLink));
    }
  }
}

export const decisionForm = decision.superRefine(checkDecision);

export const applicationStatusForm = statusChange(APPLICATION_STATUSES, {
  notes: clearable(longText),
  message: decisionFields.message,
})
  .safeExtend(decisionFields)
  .superRefine(checkDecision);
export type ApplicationStatusForm = z.output<typeof applicationStatusForm>;

export const decisionPlanForm = z.object({
  status: z.enum(MESSAGE_STATUSES),
  ids: z.array(recordId).min(1).max(MAX_DECIDED),
});
export type DecisionPlanForm = z.output<typeof decisionPlanForm>;

const templates = z.object({ it: candidateMessage, en: candidateMessage });
const named = z.object({ id: z.string(), firstName: z.string(), lastName: z.string() });

export const decisionPlanView = z.object({
  hasMailServer: z.boolean(),
  /** The proposed texts, with placeholders. `invitations` are for an interview that the candidate books. */
  templates,
  invitations: templates,
  /** One for each person who would be written to. `applications` counts theirs in the selection. */
  recipients: z.array(
    named.extend({
      email: z.string(),
      language: z.enum(LANGUAGES),
      position: z.string().nullable(),
      applications: z.number(),
      isDemo: z.boolean(),
    }),
  ),
  /** The booked interviews that a rejection must answer for. */
  interviews: z.array(named.extend({ startsAt: z.date() })),
});
export type DecisionPlan = z.output<typeof decisionPlanView>;

export const undoDecisionForm = z.object({
  status: z.enum(MESSAGE_STATUSES),
  applications: z
    .array(z.object({ id: recordId, previousStatus: z.enum(APPLICATION_STATUSES) }))
    .min(1)
    .max(MAX_DECIDED),
});
export type UndoDecisionForm = z.output<typeof undoDecisionForm>;

import type { Json } from '@shared/forms/api';
import { type CandidateMessage, type Decision, decisionForm } from '@shared/forms/decisions';
import { fieldMessages, issueMessages } from '@shared/forms/issues';
import { fillMessage } from '@shared/rules/decisions';
import { DEFAULT_INTERVIEW_MINUTES, type INTERVIEW_MINUTES } from '@shared/rules/interviews';
import { LANGUAGES, type Language } from '@shared/rules/language';
import type { MessageStatus } from '@shared/rules/mail';
import type { DecisionPlan } from '@shared/schema';
import { useDraftState } from '@/lib/form-drafts';
import { useLanguage } from '@/lib/i18n';

export type Plan = Json<DecisionPlan>;

type Minutes = (typeof INTERVIEW_MINUTES)[number];

type Edits = { minutes: Minutes | null; texts: Record<string, CandidateMessage> };
const UNEDITED: Edits = { minutes: DEFAULT_INTERVIEW_MINUTES, texts: {} };

export type DecisionDraft = {
  /** The length of the interview that the candidate books, or null when the message has no link. */
  minutes: Minutes | null;
  setMinutes(minutes: Minutes | null): void;
  /** Those that the recipients read. */
  languages: Language[];
  textIn(language: Language): CandidateMessage;
  edit(language: Language, text: CandidateMessage): void;
  fields: Pick<Decision, 'messages' | 'interview'>;
  /** By dotted path, such as `messages.it.body`. */
  errors: Record<string, string>;
};

/** The texts of a decision, which outlive its dialog. For a single application they start with the name filled in. */
export function useDecisionDraft(
  key: string,
  status: MessageStatus,
  plan: Plan | undefined,
  isSingle: boolean,
): DecisionDraft {
  const [edits, setEdits] = useDraftState(key, UNEDITED);
  const minutes = status === 'interview' ? edits.minutes : null;
  const languages = LANGUAGES.filter((language) => plan?.recipients.some((each) => each.language === language));
  // With and without a link the texts say different things, so each keeps its own edits.
  const kind = minutes ? 'invitations' : 'templates';

  function proposed(language: Language): CandidateMessage {
    const { subject = '', body = '' } = plan?.[kind][language] ?? {};
    const only = isSingle && plan?.recipients[0];
    // Braces in a name would be taken for a placeholder.
    const canFill = only && !/[{}]/.test(only.firstName + only.position);
    return { subject, body: canFill ? fillMessage(body, only) : body };
  }

  const textIn = (language: Language): CandidateMessage => edits.texts[`${kind}.${language}`] ?? proposed(language);
  const fields = {
    messages: Object.fromEntries(languages.map((language) => [language, textIn(language)])),
    interview: minutes ? { minutes } : undefined,
  };
  const { error } = decisionForm.safeParse({ status, ...fields }, { error: issueMessages(useLanguage()) });
  return {
    minutes,
    setMinutes: (next) => setEdits({ ...edits, minutes: next }),
    languages,
    textIn,
    edit: (language, text) => setEdits({ ...edits, texts: { ...edits.texts, [`${kind}.${language}`]: text } }),
    fields,
    errors: error ? fieldMessages(error) : {},
  };
}

import { bookingLabel, personalMessage } from '@shared/rules/decisions';
import { fullName } from '@shared/rules/names';
import { type ReactNode, useState } from 'react';
import { IconButton } from '@/ui/button';
import { SelectField } from '@/ui/field';
import { useDecisionMessages } from './messages';
import type { DecisionDraft, Plan } from './use-decision-draft';

/** Each candidate's message, as they will read it. */
export function MessagePreview({ draft, recipients }: Pick<Plan, 'recipients'> & { draft: DecisionDraft }): ReactNode {
  const { preview: t, subject: subjectLabel } = useDecisionMessages();
  const [chosen, setChosen] = useState(0);
  const count = recipients.length;
  const place = Math.min(chosen, count - 1);
  const recipient = recipients[place];
  if (!recipient) return null;

  const { language } = recipient;
  const { subject, beforeLink, afterLink } = personalMessage(draft.textIn(language), recipient);
  const step = (by: number): void => setChosen((place + by + count) % count);
  return (
    <section aria-label={t.open} className="grid grid-cols-1 gap-3">
      <div className="flex items-center justify-between gap-1 max-sm:flex-wrap">
        <SelectField
          label={t.recipient}
          hideLabel
          autoFocus
          className="grow max-sm:w-full"
          value={place}
          onChange={({ target }) => setChosen(Number(target.value))}
        >
          {recipients.map((each, index) => (
            <option key={each.id} value={index}>
              {fullName(each)}
            </option>
          ))}
        </SelectField>
        <IconButton icon="arrow-left" label={t.previous} disabled={count === 1} onClick={() => step(-1)} />
        <p aria-live="polite" className="text-sm whitespace-nowrap text-muted tabular-nums">
          {t.place(place + 1, count)}
        </p>
        <IconButton icon="arrow-right" label={t.next} disabled={count === 1} onClick={() => step(1)} />
      </div>
      <div className="wrap-anywhere rounded-panel border bg-bg">
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-4 gap-y-1 border-b px-4 py-3 text-sm">
          <dt className="text-muted">{t.to}</dt>
          <dd>
            {recipient.email}
            {recipient.applications > 1 && <span className="block text-muted">{t.once(recipient.applications)}</span>}
          </dd>
          <dt className="text-muted">{subjectLabel}</dt>
          <dd lang={language} className="font-semibold">
            {subject}
          </dd>
        </dl>
        <div lang={language} className="grid min-h-72 content-start gap-6 p-4 text-base whitespace-pre-line">
          <p className="empty:hidden">{beforeLink.join('\n\n')}</p>
          {draft.minutes && (
            <p className="justify-self-start rounded-control border border-accent-ink bg-accent-tint px-4 py-2 font-semibold">
              {bookingLabel(draft.minutes, language)}
            </p>
          )}
          <p className="empty:hidden">{afterLink.join('\n\n')}</p>
        </div>
      </div>
    </section>
  );
}

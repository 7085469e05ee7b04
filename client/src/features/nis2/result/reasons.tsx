import { ACTIVITY_CLASSES } from '@shared/rules/nis2/activities';
import type { Nis2Assessment, Nis2Reason } from '@shared/rules/nis2/assess';
import { ACTIVITY_NAMES } from '@shared/rules/nis2/words';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useResultMessages } from './messages';
import { Part, ROWS } from './part';

/** Why the result is what it is, each reason beside its article of the decree. */
export function Reasons({ assessment }: { assessment: Nis2Assessment }): ReactNode {
  const { why: t, disclaimer, lastWord } = useResultMessages();
  const { reasons, size, sizeAtLeast, rulesDate } = assessment;
  const language = useLanguage();
  const has = (...codes: Nis2Reason['code'][]): boolean => reasons.some(({ code }) => codes.includes(code));

  function explain({ code, activity }: Nis2Reason): string {
    const kind = activity && ACTIVITY_CLASSES[activity];
    return code === 'sector-and-size' && (kind === 'annex-1' || kind === 'annex-2') ? t.annexes[kind] : t.reasons[code];
  }

  const cite = (articles: string): string =>
    [...articles.matchAll(/(\d+)\((\d+)\)([a-z]?)/g)]
      .map(([, article = '', paragraph = '', letter = '']) => t.article(article, paragraph, letter))
      .join('; ');

  return (
    <Part
      title={t.title}
      lead={has('sector-and-size', 'too-small') ? t.size(t.sizes[sizeAtLeast], size !== null) : undefined}
    >
      <ul className={ROWS}>
        {reasons.map((reason) => (
          <li
            key={reason.activity ?? reason.code}
            className="grid items-baseline gap-x-8 gap-y-1 sm:grid-cols-[1fr_14rem]"
          >
            <p>
              {reason.activity && <strong>{ACTIVITY_NAMES[reason.activity][language]}: </strong>}
              {explain(reason)}
            </p>
            <p className="text-sm text-muted sm:text-right">{cite(reason.article)}</p>
          </li>
        ))}
      </ul>
      <p className="mt-6 border-l-2 border-line-strong pl-4 text-sm text-muted print:mt-3">
        {disclaimer(formatDate(rulesDate, language))} {!has('designation', 'notified') && lastWord}
      </p>
    </Part>
  );
}

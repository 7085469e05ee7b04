import { type CheckId, describeChecks, type SentChecks, withResults } from '@shared/rules/checks';
import { type ReactNode, type RefObject, useImperativeHandle } from 'react';
import { changeRemembered, checksStore } from '@/lib/checks';
import { useLanguage } from '@/lib/i18n';
import { useStore } from '@/lib/store';
import { Icon } from './icon';
import { Checkbox } from './toggle';

const WORDS = {
  it: {
    nis2: 'Allega la mia verifica NIS2',
    email: 'Allega la mia verifica email',
    attached: { nis2: 'Riceveremo risposte ed esito.', email: 'Riceveremo dominio ed esito.' },
    leftOut: 'Non la riceveremo.',
    show: 'Vedi i dettagli',
  },
  en: {
    nis2: 'Attach my NIS2 check',
    email: 'Attach my email check',
    attached: { nis2: 'We get the answers and result.', email: 'We get the domain and result.' },
    leftOut: 'We won’t receive it.',
    show: 'See the details',
  },
};

/** Shows the checks that go with a request. The form sends what is in `attached`, and so never what was not shown. */
export function ChecksNotice({ attached }: { attached: RefObject<SentChecks | null> }): ReactNode {
  const language = useLanguage();
  const t = WORDS[language];
  const { checks = {}, leftOut = [] } = useStore(checksStore);
  const described = describeChecks(withResults(checks), language);
  const kept = described.filter(({ id }) => !leftOut.includes(id));
  useImperativeHandle<SentChecks | null, SentChecks | null>(attached, () =>
    kept.length > 0 ? Object.fromEntries(kept.map(({ id }) => [id, checks[id]])) : null,
  );

  function choose(id: CheckId, isAttached: boolean): void {
    changeRemembered({ leftOut: isAttached ? leftOut.filter((each) => each !== id) : [...leftOut, id] });
  }

  return (
    <div className="col-span-full divide-y rounded-panel border px-4">
      {described.map(({ id, result, lines }) => (
        <div key={id} className="py-1">
          <Checkbox
            label={t[id]}
            hint={leftOut.includes(id) ? t.leftOut : t.attached[id]}
            checked={!leftOut.includes(id)}
            onChange={({ currentTarget }) => choose(id, currentTarget.checked)}
          />
          <details className="group pl-9 text-sm">
            <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between gap-3 font-semibold transition-colors hover:text-accent-ink [&::-webkit-details-marker]:hidden">
              <span className="min-w-0 wrap-anywhere">
                {id === 'email' && `${checks.email?.domain}: `}
                {result}
              </span>
              <span className="flex shrink-0 items-center gap-1 font-normal text-muted">
                <span className="max-sm:sr-only">{t.show}</span>
                <Icon name="chevron-down" className="transition-transform group-open:rotate-180" />
              </span>
            </summary>
            <dl className="grid gap-2 pb-3">
              {lines.map(({ label, value }) => (
                <div key={label} className="gap-4 sm:grid sm:grid-cols-2">
                  <dt className="text-muted">{label}</dt>
                  <dd className="wrap-anywhere">{value}</dd>
                </div>
              ))}
            </dl>
          </details>
        </div>
      ))}
    </div>
  );
}

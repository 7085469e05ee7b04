import type { FindingLevel } from '@shared/rules/mail-check/result';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/ui/badge';
import { Icon } from '@/ui/icon';
import { CopyButton } from './copy-button';
import type { Explained } from './explain';
import { useReportMessages } from './messages';

const TONES: Record<FindingLevel, Tone> = {
  bad: 'danger',
  failed: 'neutral',
  warning: 'warning',
  info: 'info',
  good: 'success',
};

const ROW = 'grid gap-x-8 gap-y-2 md:grid-cols-[14rem_minmax(0,1fr)]';
/** A record may be one very long word, and its spaces matter. */
const RECORD = 'wrap-anywhere whitespace-pre-wrap font-mono text-sm';

type Props = { finding: Explained };

function Label({ finding: { level, topic } }: Props): ReactNode {
  const t = useReportMessages();
  return (
    <span className="flex items-center gap-3 self-start text-sm text-muted md:min-h-7">
      <Badge tone={TONES[level]}>{t.levels[level]}</Badge>
      {t.topics[topic]}
    </span>
  );
}

function Details({ finding: { meaning, records, step, fix } }: Props): ReactNode {
  const t = useReportMessages();
  return (
    <div className="wrap-anywhere max-w-3xl space-y-4">
      <p className="text-muted">{meaning}</p>
      {records.length > 0 && (
        <dl className="space-y-1">
          {[...new Set(records.map(({ name }) => name))].map((name) => (
            <div key={name}>
              <dt className="text-sm text-muted">{`${t.found} · ${name}`}</dt>
              <dd translate="no" className={RECORD}>
                {records.flatMap((record) => (record.name === name ? record.value : [])).join('\n')}
              </dd>
            </div>
          ))}
        </dl>
      )}
      {step && (
        <div className="rounded-panel border bg-surface p-4 text-base sm:p-5">
          <p className="font-semibold">{t.technician}</p>
          <p className="mt-1">{step}</p>
          {fix && (
            <>
              <dl className="my-4 border-b">
                {(['type', 'name', 'value'] as const).map((part) => (
                  <div key={part} className="grid grid-cols-[3.5rem_minmax(0,1fr)] items-baseline border-t py-2">
                    <dt className="text-sm text-muted">{t.record[part]}</dt>
                    <dd translate="no" className={`${RECORD} select-all`}>
                      {fix[part]}
                    </dd>
                  </div>
                ))}
              </dl>
              <CopyButton text={fix.value} aria-label={`${t.copy.value}: ${fix.name}`}>
                {t.copy.value}
              </CopyButton>
            </>
          )}
        </div>
      )}
    </div>
  );
}

export function OpenFinding({ finding }: Props): ReactNode {
  return (
    <li className={`${ROW} border-b py-6 md:py-8`}>
      <Label finding={finding} />
      <div>
        <h4 className="mb-2 text-xl font-semibold">{finding.title}</h4>
        <Details finding={finding} />
      </div>
    </li>
  );
}

export function FoldedFinding({ finding }: Props): ReactNode {
  return (
    <li className="border-b">
      <details className="group">
        <summary className={`${ROW} list-none py-4 hover:text-accent-ink [&::-webkit-details-marker]:hidden`}>
          <Label finding={finding} />
          <span className="flex justify-between gap-4 font-medium">
            {finding.title}
            <Icon name="chevron-down" className="mt-1 transition-transform group-open:rotate-180" />
          </span>
        </summary>
        <div className="pb-6 md:pl-64">
          <Details finding={finding} />
        </div>
      </details>
    </li>
  );
}

import type { Nis2Result } from '@shared/rules/nis2/assess';
import { measuresFor } from '@shared/rules/nis2/measures';
import type { ReactNode } from 'react';
import { useLanguage } from '@/lib/i18n';
import { Badge, type Tone } from '@/ui/badge';
import { useResultMessages } from './messages';
import { Part, ROWS } from './part';

const TONES = { helps: 'accent', little: 'info', none: 'neutral' } satisfies Record<string, Tone>;
const COLUMNS = 'gap-x-8 gap-y-2 sm:grid-cols-3 print:gap-x-5';

/** The ten measures in three columns, or one under the other on a phone, where each text needs its own label. */
export function Measures({ result }: { result: Nis2Result }): ReactNode {
  const t = useResultMessages().measures;
  const measures = measuresFor(result, useLanguage());
  return (
    <Part title={t.title} lead={t.leads[result === 'supplier' || result === 'out' ? result : 'bound']}>
      <div
        aria-hidden="true"
        className={`mb-3 hidden border-b pt-1.5 pb-2 text-sm text-muted sm:grid print:mb-0 ${COLUMNS}`}
      >
        <span>{t.measure}</span>
        <span>{t.help}</span>
        <span>{t.yours}</span>
      </div>
      <ol className={ROWS}>
        {measures.map(({ letter, level, name, help, yours }) => (
          <li key={letter} className={`grid break-inside-avoid text-base ${COLUMNS}`}>
            <h4 className="flex gap-2 font-semibold">
              <span className="w-5 shrink-0 font-normal text-muted">{letter})</span> {name}
            </h4>
            <div className="max-sm:pl-7">
              <Badge tone={TONES[level]}>{t.levels[level]}</Badge>
              <p className="mt-1">{help}</p>
            </div>
            <p className="text-muted max-sm:pl-7">
              <span className="block text-sm font-semibold text-text sm:sr-only">{t.yours}</span> {yours}
            </p>
          </li>
        ))}
      </ol>
    </Part>
  );
}

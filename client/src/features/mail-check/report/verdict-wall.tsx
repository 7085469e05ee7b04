import type { MailVerdict } from '@shared/rules/mail-check/result';
import type { ReactNode } from 'react';

/** Half the width of the gap between the two bastions. */
const GAPS: Record<MailVerdict, number> = { spoofable: 26, partial: 7, protected: 0, unknown: 0 };

/** A forged message on its way to the wall, which is whole, cracked, open or unsurveyed. */
export function VerdictWall({ verdict }: { verdict: MailVerdict }): ReactNode {
  const end = verdict === 'protected' ? 78 : 126;
  const half = `M-130 92h18l-8-29 34-33 34 33-8 29H${-GAPS[verdict]}`;
  return (
    <svg aria-hidden="true" viewBox="-130 0 260 136" fill="none" strokeWidth="1.5" className="w-28 shrink-0 lg:w-64">
      <g className="stroke-text" strokeDasharray={verdict === 'unknown' ? '2 5' : undefined}>
        <path d={half} />
        <path d={half} transform="scale(-1 1)" />
      </g>
      <path d="M-14 2h28v18h-28zM-14 2 0 13 14 2" stroke="currentColor" />
      {verdict !== 'unknown' && (
        <>
          <path d={`M0 25V${end}`} strokeDasharray="5 5" stroke="currentColor" />
          <path d={`M0 ${end - 7}l7 7-7 7-7-7z`} fill="currentColor" />
        </>
      )}
    </svg>
  );
}

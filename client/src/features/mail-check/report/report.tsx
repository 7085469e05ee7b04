import type { MailCheck, MailVerdict } from '@shared/rules/mail-check/result';
import type { ReactNode } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { useCommonMessages } from '@/lib/messages';
import { BookingButton } from '@/ui/action-buttons';
import { Button } from '@/ui/button';
import { CopyButton } from './copy-button';
import { type Explained, explain, hasRivalFixes, headline, isMissing, isPressing, reportText } from './explain';
import { FoldedFinding, OpenFinding } from './finding';
import { useReportMessages } from './messages';
import { VerdictWall } from './verdict-wall';

const COLOURS: Record<MailVerdict, string> = {
  spoofable: 'text-danger',
  partial: 'text-warning',
  protected: 'text-success',
  unknown: 'text-muted',
};

function Findings({ title, note, findings }: { title: string; note?: string; findings: Explained[] }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <div className="mt-10 md:mt-14">
      <h3 className="type-h3">{title}</h3>
      {note && <p className="mt-1 text-base text-muted">{note}</p>}
      <ul className="mt-4 border-t border-line-strong">
        {findings.map((finding) => {
          const Finding = isPressing(finding) ? OpenFinding : FoldedFinding;
          return (
            <Finding key={`${finding.topic} ${finding.code} ${finding.meaning} ${finding.step}`} finding={finding} />
          );
        })}
      </ul>
    </div>
  );
}

type Props = {
  check: MailCheck;
  onRetry(): void;
  /** The next step. */
  children: ReactNode;
};

export function Report({ check, onRetry, children }: Props): ReactNode {
  const t = useReportMessages();
  const { retry } = useCommonMessages();
  const language = useLanguage();
  const findings = explain(check, t);
  const pressing = findings.filter(isPressing);
  const missing = findings.some(isMissing);
  const isOpen = check.verdict === 'spoofable' || check.verdict === 'partial';
  const { word, title, text } = headline(check, t);
  return (
    <>
      <div className="rounded-panel border border-line-strong bg-surface">
        <p className="flex flex-wrap items-baseline justify-between gap-x-6 border-b px-5 py-3 sm:px-10">
          <span translate="no" className="wrap-anywhere font-semibold">
            {check.domain}
          </span>
          <span className="text-sm text-muted">{t.checkedAt(formatDate(check.checkedAt, language, 'dateTime'))}</span>
        </p>
        <div className="grid items-center gap-x-8 gap-y-5 p-5 sm:p-10 lg:grid-cols-12">
          <div className={`flex items-center gap-4 lg:order-last lg:col-span-4 lg:flex-col ${COLOURS[check.verdict]}`}>
            <VerdictWall verdict={check.verdict} />
            <p className="text-lg font-semibold">{word}</p>
          </div>
          <div className="min-w-0 lg:col-span-8">
            <h2 className="type-h2">{title}</h2>
            <p className="mt-4 max-w-[60ch] text-muted">{text}</p>
            {!missing && (
              <div className="mt-6 flex flex-wrap items-start gap-3">
                {isOpen && <BookingButton service="soc" />}
                {findings.some(({ level }) => level === 'failed') && (
                  <Button variant={isOpen ? 'secondary' : 'primary'} onClick={onRetry}>
                    {retry}
                  </Button>
                )}
                <CopyButton text={reportText(check, t, language)}>{t.copy.all}</CopyButton>
              </div>
            )}
          </div>
        </div>
      </div>
      <Findings title={t.pressing} note={hasRivalFixes(findings) ? t.oneAtATime : undefined} findings={pressing} />
      <Findings title={pressing.length > 0 ? t.rest : t.all} findings={findings.filter((each) => !isPressing(each))} />
      {!missing && children}
    </>
  );
}

import { fullName } from '@shared/rules/names';
import { SERVICE_NAMES } from '@shared/rules/services';
import { type ReactNode, useState } from 'react';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import type { Preview } from './api';
import { useSpreadsheetMessages } from './messages';

const FIRST_ROWS = 5;
const MORE_ROWS = 100;

type Finding = { row: number | null; text: string };
type OnShow = (count: number) => void;
type ListProps = { title: string; findings: Finding[]; total: number; tone?: string; onShow: OnShow };

function Findings({ title, findings, total, tone, onShow }: ListProps): ReactNode {
  const t = useSpreadsheetMessages();
  const [shown, setShown] = useState(FIRST_ROWS);
  if (findings.length === 0) return null;
  const shownRows = new Set([...new Set(findings.map(({ row }) => row))].slice(0, shown));
  return (
    <section>
      <h3 className={`mb-2 text-base font-semibold ${tone ?? ''}`}>{title}</h3>
      <ul className="border-t text-sm">
        {findings
          .filter(({ row }) => shownRows.has(row))
          .map(({ row, text }) => (
            <li key={`${row} ${text}`} className="flex gap-3 border-b py-2">
              <span className="w-20 shrink-0 text-muted tabular-nums">{row === null ? t.wholeFile : t.row(row)}</span>
              <span className="min-w-0 break-words">{text}</span>
            </li>
          ))}
      </ul>
      {total > shown && (
        <Button
          variant="ghost"
          size="sm"
          className="mt-2"
          onClick={() => {
            setShown(shown + MORE_ROWS);
            onShow(shown + MORE_ROWS);
          }}
        >
          {t.more(total - shown)}
        </Button>
      )}
    </section>
  );
}

/** The file row by row: what is wrong, what is there already, and what would be added. */
export function ImportFindings({ preview, onShow }: { preview: Preview; onShow: OnShow }): ReactNode {
  const { rows, rowNumbers, problems, nameQuestions, duplicates, counts } = preview;
  const t = useSpreadsheetMessages();
  const language = useLanguage();
  const leads = new Map(rows.map((lead, index) => [rowNumbers[index] ?? 0, lead]));
  const skipped = new Set(duplicates.map(({ row }) => row));
  const fresh = [...leads]
    .filter(([row]) => !skipped.has(row))
    .map(([row, lead]) => {
      const date = lead.createdAt && formatDate(lead.createdAt, language);
      const facts = [fullName(lead), lead.email, lead.phone, lead.company, SERVICE_NAMES[lead.service][language], date];
      return { row, text: facts.filter(Boolean).join(' · ') };
    });
  const asked = new Set<number | null>(nameQuestions.map(({ row }) => row));
  const faulty = counts.problems - counts.nameQuestions;

  return (
    <>
      <Findings
        title={problems[0]?.row === null ? t.incomplete : t.problems(faulty)}
        total={faulty}
        onShow={onShow}
        tone="text-danger"
        findings={problems.filter(({ row }) => !asked.has(row)).map(({ row, message }) => ({ row, text: message }))}
      />
      <Findings title={t.fresh(counts.fresh)} findings={fresh} total={counts.fresh} onShow={onShow} />
      <Findings
        title={t.duplicates(counts.duplicates)}
        total={counts.duplicates}
        onShow={onShow}
        findings={duplicates.map(({ row, sameAsRow }) => ({
          row,
          text: `${leads.get(row)?.email} ${sameAsRow ? t.sameAs(sameAsRow) : t.alreadyStored}`,
        }))}
      />
    </>
  );
}

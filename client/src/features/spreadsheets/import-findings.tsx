import { SERVICE_NAMES } from '@shared/rules/services';
import { type ReactNode, useState } from 'react';
import { fullName } from '@/lib/admin/requests';
import { formatDate } from '@/lib/dates';
import { useLanguage } from '@/lib/i18n';
import { Button } from '@/ui/button';
import type { Preview } from './api';
import { useSpreadsheetMessages } from './messages';

const FIRST_ROWS = 5;
const MORE_ROWS = 100;

type Finding = { row: number | null; text: string };

function Findings({ title, findings, tone }: { title: string; findings: Finding[]; tone?: string }): ReactNode {
  const t = useSpreadsheetMessages();
  const [shown, setShown] = useState(FIRST_ROWS);
  if (findings.length === 0) return null;
  return (
    <section>
      <h3 className={`mb-2 text-base font-semibold ${tone ?? ''}`}>{title}</h3>
      <ul className="border-t text-sm">
        {findings.slice(0, shown).map(({ row, text }) => (
          <li key={`${row} ${text}`} className="flex gap-3 border-b py-2">
            <span className="w-20 shrink-0 text-muted tabular-nums">{row === null ? t.wholeFile : t.row(row)}</span>
            <span className="min-w-0 break-words">{text}</span>
          </li>
        ))}
      </ul>
      {findings.length > shown && (
        <Button variant="ghost" size="sm" className="mt-2" onClick={() => setShown(shown + MORE_ROWS)}>
          {t.more(findings.length - shown)}
        </Button>
      )}
    </section>
  );
}

/** The file row by row: what is wrong, what is there already, and what would be added. */
export function ImportFindings({
  preview: { rows, rowNumbers, problems, duplicates },
}: {
  preview: Preview;
}): ReactNode {
  const t = useSpreadsheetMessages();
  const language = useLanguage();
  const leads = new Map(rows.map((lead, index) => [rowNumbers[index] ?? 0, lead]));
  const skipped = new Set(duplicates.map(({ row }) => row));
  const fresh = [...leads]
    .filter(([row]) => !skipped.has(row))
    .map(([row, lead]) => ({
      row,
      // Read only for the rows on screen: a file can hold fifty thousand.
      get text(): string {
        const date = lead.createdAt && formatDate(lead.createdAt, language);
        return [fullName(lead), lead.email, lead.phone, lead.company, SERVICE_NAMES[lead.service][language], date]
          .filter(Boolean)
          .join(' · ');
      },
    }));

  return (
    <>
      <Findings
        title={problems[0]?.row === null ? t.incomplete : t.problems(new Set(problems.map(({ row }) => row)).size)}
        tone="text-danger"
        findings={problems.map(({ row, message }) => ({ row, text: message }))}
      />
      <Findings title={t.fresh(fresh.length)} findings={fresh} />
      <Findings
        title={t.duplicates(duplicates.length)}
        findings={duplicates.map(({ row, sameAsRow }) => ({
          row,
          text: `${leads.get(row)?.email} ${sameAsRow ? t.sameAs(sameAsRow) : t.alreadyStored}`,
        }))}
      />
    </>
  );
}

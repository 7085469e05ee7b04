import type { CvSearch } from '@shared/schema';
import type { ReactNode } from 'react';
import { Marked } from '@/ui/admin/marked';
import { useScreeningMessages } from './messages';

/** Why a search found a row, if the reason is in its CV. */
export function Passage({ row: { cvMatch }, q }: { row: CvSearch; q: string }): ReactNode {
  const t = useScreeningMessages();
  if (!cvMatch) return null;
  return (
    <p className="text-sm text-muted">
      <span className="font-medium text-text">{t.passage}:</span> <Marked text={cvMatch} q={q} />
    </p>
  );
}

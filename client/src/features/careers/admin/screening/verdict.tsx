import type { Json } from '@shared/forms/api';
import { VERDICT_NAMES, type Verdict } from '@shared/rules/screening';
import type { Opinion } from '@shared/schema';
import type { ReactNode } from 'react';
import { useAuthorName } from '@/lib/admin/assignment';
import { cx } from '@/lib/class-names';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';
import { useScreeningMessages } from './messages';

const COLOURS = { yes: 'text-success', maybe: 'text-warning', no: 'text-danger' };
const ICONS = { yes: 'check', maybe: 'question', no: 'close' } as const;

export function VerdictIcon({ verdict }: { verdict: Verdict | null }): ReactNode {
  return <Icon name={verdict ? ICONS[verdict] : 'menu'} className={cx('size-4!', verdict && COLOURS[verdict])} />;
}

export function useVerdictName(): (verdict: Verdict | null) => string {
  const t = useScreeningMessages().opinions;
  const language = useLanguage();
  return (verdict) => (verdict ? VERDICT_NAMES[verdict][language] : t.onlyNote);
}

/** From a name, or from the address of a member who has not given one. */
function initialsOf(name: string): string {
  const words = name.replace(/@.*/, '').match(/[\p{L}\p{N}][\p{L}\p{N}’']*/gu) ?? [];
  const letters = words.length > 1 ? words.map(([first]) => first) : [...words.join('')];
  return letters.slice(0, 2).join('').toUpperCase();
}

/** Everyone's opinions in the width of a cell. */
export function OpinionMarks({ opinions }: { opinions: Json<Opinion>[] }): ReactNode {
  const nameOf = useAuthorName();
  const verdictName = useVerdictName();
  if (opinions.length === 0) return null;
  return (
    <ul className="flex flex-wrap gap-x-2 gap-y-0.5 text-xs font-medium text-text">
      {opinions.map(({ memberId, verdict, note }) => {
        const name = nameOf(memberId);
        const said = [name, verdictName(verdict)].filter(Boolean).join(': ');
        return (
          <li key={memberId} title={note ? `${said}\n${note}` : said} className="relative flex items-center gap-0.5">
            <VerdictIcon verdict={verdict} />
            <span aria-hidden>{name ? initialsOf(name) : verdictName(verdict)}</span>
            <span className="sr-only">{said}</span>
          </li>
        );
      })}
    </ul>
  );
}

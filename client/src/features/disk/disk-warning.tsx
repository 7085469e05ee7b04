import { lowDiskWords } from '@shared/rules/disk';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { adminQuery } from '@/lib/admin/query';
import { useLanguage } from '@/lib/i18n';
import { Icon } from '@/ui/icon';

/** Nothing shows while there is room. */
export function DiskWarning(): ReactNode {
  const language = useLanguage();
  const { data: disk } = useQuery(adminQuery('/api/admin/disk'));
  if (!disk?.space || !disk.isLow) return null;
  const { title, text } = lowDiskWords(disk.space, language);
  return (
    <section aria-label={title} className="flex gap-3 rounded-panel border border-warning px-4 py-3 text-sm">
      <Icon name="alert" className="shrink-0 text-warning" />
      <div className="max-w-prose">
        <h2 className="text-sm font-semibold">{title}</h2>
        <p className="mt-1">{text}</p>
      </div>
    </section>
  );
}
